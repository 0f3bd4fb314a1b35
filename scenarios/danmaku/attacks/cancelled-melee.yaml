game: danmaku
question: Melee is cancelled. Can its target still copy it?
answer: >-
  No. It never attacked them.
editions: ["1.0"]
rules: [card.melee]
standing: second-hand
source: card-faq
setup:
  players:
    north: {character: remilia, hand: [melee]}
    east: {character: yuuka, hand: [shoot]}
    south: {character: tenshi, hand: [bomb]}
    west: {character: sanae}
steps:
  - play: {player: north, card: melee, target: east}
  - play: {player: south, card: bomb, cancel: true}
  - play: {player: east, card: melee, discard: [shoot], target: north}
expect:
  verdict: illegal
  step: 3
  cites: [card.melee]
reviewed: {card.bomb: zxalzo, card.melee: bzefyr, limit.danmaku: zrnijx, timing.cancel: tavtdq,
  timing.reaction: boxvmd, turn.main: qemlwi}
