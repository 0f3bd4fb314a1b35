game: danmaku
question: Can Eirin's Spell Card heal me and someone else, and still attack?
answer: >-
  Yes. You gain 1 life, so does the player that you choose, and you may then attack in range.
rules: [character.eirin]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: eirin, hand: [spiritual-attack], life: 2}
    east: {character: remilia}
    south: {character: yuuka, life: 1}
    west: {character: tenshi}
steps:
  - play: {player: north, card: spiritual-attack, target: south, attack: east}
expect:
  verdict: resolved
  cites: [character.eirin]
  state:
    players:
      north: {life: 3}
      south: {life: 2}
      east: {life: 3}
reviewed: {attack.hit: gscmvh, card.spiritual-attack: xjnxzf, character.eirin: vtypej,
    character.eirin@1.1: gbxjsk, life.draw: yhpxmx, life.heal: eomyef, limit.spell: oimxxa,
    spell.activate: hxqjwr, table.distance: khoqps, table.draw: neriqu, table.range: ycyanr}
