game: danmaku
question: My Tanuki Leaf recruits Ran. Does she bring a recruit of her own?
answer: >-
  No, by this site's ruling. She recruits as the game starts, and that moment has passed.
rules: [recruit.nested]
standing: editorial
setup:
  players:
    north: {character: remilia, hand: [tanuki-leaf]}
    east: {character: yuuka}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: tanuki-leaf, recruits: [{draw: [ran, aya], keep: ran}]}
expect:
  verdict: resolved
  cites: [recruit.nested]
  assumed: [nested-source]
  state:
    players:
      north: {extras: {tanuki-leaf: [ran], ran: []}}
reviewed: {card.tanuki-leaf: zrlnrc, character.ran: dfmimm, extra.grant: ehscoy, extra.one-character:
    qemllc, extra.recruit: cohplg, extra.sources: ftpiyj, recruit.nested: wdnkvq, recruit.public:
    sqvgpt, turn.main: qemlwi}
