game: danmaku
question: Does the game always end when the Heroine is defeated?
answer: >-
  No. If nobody has met their goal, play goes on. Here Final Boss still needs the Partner
  defeated, and Challenger the Extra Boss.
rules: [role.winning, role.final-boss, role.challenger]
standing: second-hand
source: card-pages
setup:
  players:
    north: {character: remilia, role: final-boss, hand: [shoot]}
    east: {character: yuuka, role: heroine, life: 1}
    south: {character: tenshi, role: challenger}
    west: {character: sanae, role: partner}
    centre: {character: marisa, role: ex-boss}
steps:
  - play: {player: north, card: shoot, target: east}
expect:
  verdict: resolved
  state: {winners: [], game-over: null}
reviewed: {attack.hit: gscmvh, card.shoot: uxegzw, life.defeat: bwfmal, life.draw: yhpxmx, life.zero:
    pqdrki, limit.danmaku: zrnijx, role.challenger: ddanxc, role.ex-boss: jsnuve, role.final-boss:
    frauul, role.partner: ohdmjv, role.reveal: txsjae, role.winning: jnzvlt, table.distance: khoqps,
    table.draw: neriqu, table.range: ycyanr, turn.main: qemlwi}
