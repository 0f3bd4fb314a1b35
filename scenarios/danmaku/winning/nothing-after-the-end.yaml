game: danmaku
question: Can I finish my turn after somebody has won?
answer: >-
  No. The game ends as soon as a goal is met.
rules: [role.winning]
standing: second-hand
source: player-summary
setup:
  players:
    north: {character: remilia, role: stage-boss, hand: [shoot, power]}
    east: {character: yuuka, role: heroine, life: 1}
    south: {character: tenshi, role: stage-boss}
    west: {character: sanae, role: ex-boss}
steps:
  - play: {player: north, card: shoot, target: east}
  - play: {player: north, card: power}
expect:
  verdict: illegal
  step: 2
  cites: [role.winning]
reviewed: {attack.hit: gscmvh, card.shoot: uxegzw, life.defeat: bwfmal, life.draw: yhpxmx, life.zero:
    pqdrki, limit.danmaku: zrnijx, role.ex-boss: jsnuve, role.order: yssahu, role.reveal: txsjae,
    role.stage-boss: ubdmad, role.winning: jnzvlt, table.distance: khoqps, table.draw: neriqu,
    table.range: ycyanr, turn.main: qemlwi}
