game: danmaku
question: Only Challenger and the Extra Boss are left. Who wins?
answer: >-
  Whichever defeats the other. Here it is Challenger.
rules: [role.challenger, role.order]
standing: second-hand
source: card-pages
setup:
  players:
    north: {character: remilia, role: challenger, hand: [shoot]}
    east: {character: yuuka, role: phantasm-boss, life: 1}
    south: {character: tenshi, role: heroine, defeated: true}
    west: {character: sanae, role: partner, defeated: true}
    centre: {character: marisa, role: final-boss, defeated: true}
steps:
  - play: {player: north, card: shoot, target: east}
expect:
  verdict: resolved
  state: {winners: [north], game-over: true}
reviewed: {attack.hit: gscmvh, card.shoot: uxegzw, life.defeat: bwfmal, life.draw: yhpxmx, life.zero:
    pqdrki, limit.danmaku: zrnijx, role.challenger: ddanxc, role.fallen: pemndz, role.order: yssahu,
    role.winning: jnzvlt, table.distance: khoqps, table.draw: neriqu, table.range: ycyanr, turn.main:
    qemlwi}
