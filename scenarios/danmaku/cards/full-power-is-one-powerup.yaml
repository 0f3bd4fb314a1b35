game: danmaku
question: How much does Full Power add to Master Spark?
answer: >-
  One life. It gives +3 Range, but it is a single Powerup card.
rules: [card.full-power]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: marisa, hand: [spiritual-attack], items: [full-power]}
    east: {character: remilia}
    south: {character: yuuka}
    west: {character: tenshi}
steps:
  - play: {player: north, card: spiritual-attack, attack: south}
expect:
  verdict: resolved
  cites: [card.full-power]
  state:
    players:
      north: {range: 4}
      south: {life: 2}
reviewed: {attack.hit: gscmvh, card.full-power: dvrwyq, card.spiritual-attack: xjnxzf,
    character.marisa: qldqhq, life.draw: yhpxmx, limit.spell: oimxxa, spell.activate: hxqjwr,
    table.distance: khoqps, table.draw: neriqu, table.range: ycyanr}
