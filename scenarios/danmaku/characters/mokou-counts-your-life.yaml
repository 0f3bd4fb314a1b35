game: danmaku
question: I capture Mokou's Spell Card. Whose life sets the number of attacks?
answer: >-
  Yours. On 1 life you attack three times.
rules: [character.mokou]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: remilia, life: 1, hand: [capture-spell-card]}
    east: {character: yuuka}
    south: {character: mokou}
    west: {character: tenshi}
steps:
  - play: {player: north, card: capture-spell-card, target: south, attack: east}
expect:
  verdict: resolved
  cites: [character.mokou]
  state:
    players:
      east: {life: 1}
reviewed: {attack.hit: gscmvh, card.capture-spell-card: btawlw, character.mokou: qdlkbq, life.draw:
    yhpxmx, limit.spell: oimxxa, spell.activate: hxqjwr, table.distance: khoqps, table.draw: neriqu,
    table.range: ycyanr}
