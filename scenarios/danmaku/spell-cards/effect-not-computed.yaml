game: danmaku
question: What does the checker do with a Spell Card that depends on a flip?
answer: >-
  It computes what it can, and says what it left out. Here Alice's attack is computed, and her
  Item is not.
rules: [table.fragment]
standing: editorial
setup:
  players:
    north: {character: alice, hand: [spiritual-attack]}
    east: {character: remilia}
    south: {character: yuuka}
    west: {character: tenshi}
steps:
  - play: {player: north, card: spiritual-attack, attack: east}
expect:
  verdict: resolved
  unmodelled: [character.alice]
  state:
    players:
      north: {activated: [alice], items: []}
      east: {life: 3}
reviewed: {attack.hit: gscmvh, card.spiritual-attack: xjnxzf, character.alice: lsqoeq,
  life.draw: yhpxmx, limit.spell: oimxxa, spell.activate: hxqjwr, table.distance: khoqps,
  table.draw: neriqu, table.fragment: cqydod, table.range: ycyanr}
