game: danmaku
question: How many times does Psychexplosion attack a player whose best card is Bomb?
answer: >-
  Twice, because Bomb is worth 4 points.
rules: [character.sumireko]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: sumireko, hand: [spiritual-attack]}
    east: {character: remilia, hand: [bomb, shoot]}
    south: {character: yuuka}
    west: {character: tenshi}
steps:
  - play: {player: north, card: spiritual-attack, attack: east}
expect:
  verdict: resolved
  cites: [character.sumireko]
  state:
    players:
      east: {life: 2}
reviewed: {attack.hit: gscmvh, card.spiritual-attack: xjnxzf, character.sumireko: mhhfav, life.draw:
    yhpxmx, limit.spell: oimxxa, spell.activate: hxqjwr, table.distance: khoqps, table.draw: neriqu,
    table.range: ycyanr}
