game: danmaku
question: Does Focus protect me during Crossing to Higan?
answer: >-
  No. Everyone is in range, whatever the distance.
rules: [incident.crossing-to-higan]
standing: second-hand
source: card-list
setup:
  incident: crossing-to-higan
  players:
    north: {character: remilia, hand: [shoot]}
    east: {character: yuuka}
    south: {character: tenshi, items: [focus]}
    west: {character: sanae}
steps:
  - play: {player: north, card: shoot, target: south}
expect:
  verdict: resolved
  cites: [incident.crossing-to-higan]
  state:
    players:
      south: {life: 3}
reviewed: {attack.hit: gscmvh, card.focus: dcxcsh, card.shoot: uxegzw, incident.crossing-to-higan:
    ixptgv, life.draw: yhpxmx, limit.danmaku: zrnijx, table.distance: khoqps, table.draw: neriqu,
    table.range: ycyanr, turn.main: qemlwi}
