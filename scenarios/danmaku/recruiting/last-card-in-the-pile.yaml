game: danmaku
question: Only one Character card is unused. What do I recruit?
answer: >-
  That card, by this site's ruling.
rules: [recruit.short-pile]
standing: editorial
setup:
  unused: [cirno]
  players:
    north: {character: remilia, hand: [tanuki-leaf]}
    east: {character: yuuka}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: tanuki-leaf}
expect:
  verdict: resolved
  cites: [recruit.short-pile]
  assumed: [pile-of-one]
  state:
    unused: []
    players:
      north: {extras: {tanuki-leaf: [cirno]}}
reviewed: {card.tanuki-leaf: zrlnrc, extra.grant: ehscoy, extra.one-character: qemllc, extra.recruit:
    cohplg, extra.sources: ftpiyj, recruit.short-pile: vbwbtu, turn.main: qemlwi}
