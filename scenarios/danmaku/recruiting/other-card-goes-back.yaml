game: danmaku
question: What happens to the card that I do not keep?
answer: >-
  It goes back into the unused pile.
rules: [extra.recruit]
standing: official
source: announcement
setup:
  unused: [aya, cirno, suika]
  players:
    north: {character: remilia, hand: [tanuki-leaf]}
    east: {character: yuuka}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: tanuki-leaf, recruits: [{draw: [aya, cirno], keep: cirno}]}
expect:
  verdict: resolved
  cites: [extra.recruit]
  state:
    unused: [aya, suika]
    players:
      north: {extras: {tanuki-leaf: [cirno]}, range: 3}
reviewed: {card.tanuki-leaf: zrlnrc, extra.grant: ehscoy, extra.one-character: qemllc, extra.recruit:
    cohplg, extra.sources: ftpiyj, recruit.public: sqvgpt, turn.main: qemlwi}
