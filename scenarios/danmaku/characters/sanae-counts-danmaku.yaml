game: danmaku
question: How many times does Miracle Fruit attack a player who holds two Danmaku cards?
answer: >-
  Twice. Cards that they draw for the lost life come too late to add more.
rules: [character.sanae]
standing: second-hand
source: card-list
setup:
  deck: [shoot, shoot]
  players:
    north: {character: sanae, hand: [spiritual-attack]}
    east: {character: remilia, hand: [shoot, seal-away, power]}
    south: {character: yuuka}
    west: {character: tenshi}
steps:
  - play: {player: north, card: spiritual-attack, attack: east}
expect:
  verdict: resolved
  cites: [character.sanae]
  state:
    players:
      east: {life: 2}
reviewed: {attack.hit: gscmvh, card.spiritual-attack: xjnxzf, character.sanae: miutzx, life.draw:
    yhpxmx, limit.spell: oimxxa, spell.activate: hxqjwr, table.distance: khoqps, table.draw: neriqu,
    table.range: ycyanr}
