game: danmaku
question: Can I play Tanuki Leaf on another player's turn?
answer: >-
  No. An Item needs your own main step.
rules: [turn.main]
standing: official
source: symbols
setup:
  players:
    north: {character: remilia}
    east: {character: yuuka, hand: [tanuki-leaf]}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: east, card: tanuki-leaf}
expect:
  verdict: illegal
  step: 1
  cites: [turn.main]
reviewed: {card.tanuki-leaf: zrlnrc, turn.main: qemlwi}
