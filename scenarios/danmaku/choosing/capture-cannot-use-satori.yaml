game: danmaku
question: Can Capture Spell Card use Satori's Spell Card?
answer: No. Hers only borrows another, so it has no timing of its own.
rules: [card.capture-spell-card, character.satori]
standing: second-hand
source: card-pages
setup:
  players:
    north: {character: remilia, hand: [capture-spell-card]}
    east: {character: satori}
    south: {character: patchouli}
    west: {character: sanae}
steps:
  - play: {player: north, card: capture-spell-card, target: east, also: [south]}
expect:
  verdict: illegal
  step: 1
  cites: [character.satori]
reviewed: {card.capture-spell-card: btawlw, character.satori: izirld}
