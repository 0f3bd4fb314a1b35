game: danmaku
question: Does the attack in Byakuren's Spell Card already have the +5 Range?
answer: >-
  Yes. The bonus comes first.
rules: [character.byakuren]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: byakuren, hand: [spiritual-attack]}
    east: {character: remilia}
    south: {character: yuuka, items: [focus]}
    west: {character: tenshi}
steps:
  - play: {player: north, card: spiritual-attack, attack: south}
expect:
  verdict: resolved
  cites: [character.byakuren]
  state:
    players:
      north: {range: 6}
      south: {life: 3, distance: {north: 7}}
reviewed: {attack.hit: gscmvh, card.focus: dcxcsh, card.spiritual-attack: xjnxzf, character.byakuren:
    ddcogq, life.draw: yhpxmx, limit.spell: oimxxa, spell.activate: hxqjwr, table.distance: khoqps,
    table.draw: neriqu, table.range: ycyanr}
