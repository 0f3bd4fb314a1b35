game: danmaku
question: Urban Legend Outbreak collects its second incident. What happens to the rest?
answer: >-
  They are all resolved with it.
rules: [incident.urban-legend-outbreak]
standing: second-hand
source: card-list
setup:
  incident: urban-legend-outbreak
  collected: 1
  added-incidents: {crossing-to-higan: 0, spring-snow: 2}
  players:
    north: {character: remilia, hand: [shoot]}
    east: {character: yuuka, life: 1}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: shoot, target: east}
expect:
  verdict: resolved
  state: {incident: null, added-incidents: null}
reviewed: {attack.hit: gscmvh, card.shoot: uxegzw, incident.crossing-to-higan: ixptgv,
    incident.spring-snow: rqplqz, incident.urban-legend-outbreak: xvgcvm, incidents.collect: cfzwjk,
    life.defeat: bwfmal, life.draw: yhpxmx, life.zero: pqdrki, limit.danmaku: zrnijx, role.winning:
    jnzvlt, table.distance: khoqps, table.draw: neriqu, table.range: ycyanr, turn.main: qemlwi}
