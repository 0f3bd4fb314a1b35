game: danmaku
question: >-
  What does the checker do with a Spell Card that depends on a flip that I have not named?
answer: >-
  It says what the flip could bring, and works out the rest without it. Here Alice attacks, and gets
  no Item.
rules: [table.fragment]
standing: editorial
setup:
  players:
    north: {character: alice, hand: [spiritual-attack]}
    east: {character: yuuka}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: spiritual-attack, attack: east}
expect:
  verdict: resolved
  cites: [deck.flip]
  state:
    players:
      north: {activated: [alice], items: []}
      east: {life: 3}
reviewed: {attack.hit: gscmvh, card.spiritual-attack: xjnxzf, character.alice: lsqoeq, deck.flip:
    rzjair, life.draw: yhpxmx, limit.spell: oimxxa, spell.activate: hxqjwr, table.distance: khoqps,
    table.draw: neriqu, table.fragment: cqydod, table.range: ycyanr}
