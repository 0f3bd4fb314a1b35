game: danmaku
question: Can Satori use a defeated player's Spell Card?
answer: >-
  Yes, their Character's.
rules: [character.satori]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: satori, hand: [spiritual-attack]}
    east: {character: remilia}
    south: {character: marisa, defeated: true}
    west: {character: yuuka}
steps:
  - play: {player: north, card: spiritual-attack, target: south, attack: east}
expect:
  verdict: resolved
  cites: [character.satori]
  state:
    players:
      north: {activated: [satori, marisa]}
      east: {life: 3}
reviewed: {attack.hit: gscmvh, card.spiritual-attack: xjnxzf, character.marisa: qldqhq,
    character.satori: izirld, life.draw: yhpxmx, limit.spell: oimxxa, spell.activate: hxqjwr,
    table.distance: khoqps, table.draw: neriqu, table.range: ycyanr}
