game: danmaku
question: My card is cancelled with a Bomb. Can I Bomb that Bomb?
answer: >-
  No. A Bomb used to cancel is neither a Danmaku card nor a Spell Card.
rules: [card.bomb]
standing: second-hand
source: card-faq
setup:
  players:
    north: {character: remilia, hand: [shoot, bomb]}
    east: {character: yuuka, hand: [bomb]}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: shoot, target: east}
  - play: {player: east, card: bomb, cancel: true}
  - play: {player: north, card: bomb, cancel: true}
expect:
  verdict: illegal
  step: 3
  cites: [card.bomb]
  state:
    players:
      east: {life: 4}
reviewed: {card.bomb: zxalzo, card.shoot: uxegzw, limit.danmaku: zrnijx, timing.cancel: tavtdq,
    timing.reaction: boxvmd, turn.main: qemlwi}
