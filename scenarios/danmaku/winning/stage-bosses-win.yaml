game: danmaku
question: The Heroine falls. Do both Stage Bosses win?
answer: >-
  Yes, whoever defeated her. The Extra Boss does not, as the Stage Bosses are still standing.
rules: [role.winning, role.stage-boss]
standing: second-hand
source: player-summary
setup:
  players:
    north: {character: remilia, role: ex-boss, hand: [shoot]}
    east: {character: yuuka, role: heroine, life: 1}
    south: {character: tenshi, role: stage-boss}
    west: {character: sanae, role: stage-boss}
steps:
  - play: {player: north, card: shoot, target: east}
expect:
  verdict: resolved
  state: {winners: [south, west], game-over: true}
reviewed: {attack.hit: gscmvh, card.shoot: uxegzw, life.defeat: bwfmal, life.draw: yhpxmx, life.zero:
    pqdrki, limit.danmaku: zrnijx, role.ex-boss: jsnuve, role.order: yssahu, role.reveal: txsjae,
    role.stage-boss: ubdmad, role.winning: jnzvlt, table.distance: khoqps, table.draw: neriqu,
    table.range: ycyanr, turn.main: qemlwi}
