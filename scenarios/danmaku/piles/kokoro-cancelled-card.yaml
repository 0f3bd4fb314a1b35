game: danmaku
question: Can Kokoro hand on a card that was cancelled?
answer: No. It must have resolved.
rules: [character.kokoro]
standing: second-hand
source: card-pages
setup:
  players:
    north: {character: kokoro, hand: [shoot]}
    east: {character: yuuka, hand: [bomb]}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: shoot, target: east}
  - play: {player: east, card: bomb, cancel: true}
  - use-ability: {player: north, ability: kokoro, target: west}
expect:
  verdict: illegal
  step: 3
  cites: [timing.cancel]
reviewed: {ability.use: ujlqhp, card.bomb: zxalzo, card.shoot: uxegzw, character.kokoro: sohbog,
    limit.danmaku: zrnijx, timing.cancel: tavtdq, timing.reaction: boxvmd, turn.main: qemlwi}
