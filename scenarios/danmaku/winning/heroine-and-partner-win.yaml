game: danmaku
question: The last boss falls. Does the Partner win along with the Heroine?
answer: >-
  Yes. Both goals are met at once.
rules: [role.winning, role.heroine, role.partner]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: remilia, role: heroine, hand: [shoot]}
    east: {character: yuuka, role: ex-boss, life: 1}
    south: {character: tenshi, role: partner}
    west: {character: sanae, role: stage-boss, defeated: true}
    centre: {character: marisa, role: stage-boss, defeated: true}
steps:
  - play: {player: north, card: shoot, target: east}
expect:
  verdict: resolved
  state: {winners: [north, south], game-over: true}
reviewed: {attack.hit: gscmvh, card.shoot: uxegzw, life.defeat: bwfmal, life.draw: yhpxmx, life.zero:
    pqdrki, limit.danmaku: zrnijx, role.heroine: cuuszh, role.partner: ohdmjv, role.winning: jnzvlt,
    table.distance: khoqps, table.draw: neriqu, table.range: ycyanr, turn.main: qemlwi}
