game: danmaku
question: Can a defeat end Shining Needle Castle?
answer: >-
  Yes. It needs one card more than there are undefeated players, so four are now enough.
rules: [incident.shining-needle-castle]
standing: editorial
source: card-list
setup:
  incident: shining-needle-castle
  collected: 4
  players:
    north: {character: remilia, hand: [shoot]}
    east: {character: yuuka, life: 1}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: shoot, target: east}
expect:
  verdict: resolved
  state: {incident: null}
reviewed: {attack.hit: gscmvh, card.shoot: uxegzw, incident.shining-needle-castle: wpfoev,
    incidents.collect: cfzwjk, life.defeat: bwfmal, life.draw: yhpxmx, life.zero: pqdrki,
    limit.danmaku: zrnijx, role.winning: jnzvlt, table.distance: khoqps, table.draw: neriqu,
    table.range: ycyanr, turn.main: qemlwi}
