game: danmaku
question: Does a defeated EX Midboss satisfy Final Boss, or Challenger?
answer: >-
  It is the Partner that Final Boss needs. Challenger needs both it and the Extra Boss defeated.
rules: [role.ex-midboss, role.final-boss, role.challenger]
standing: second-hand
source: card-faq
setup:
  players:
    north: {character: remilia, role: final-boss, hand: [shoot]}
    east: {character: yuuka, role: heroine, life: 1}
    south: {character: tenshi, role: challenger}
    west: {character: sanae, role: ex-midboss, defeated: true}
    centre: {character: marisa, role: ex-boss}
steps:
  - play: {player: north, card: shoot, target: east}
expect:
  verdict: resolved
  state: {winners: [north], game-over: true}
reviewed: {attack.hit: gscmvh, card.shoot: uxegzw, life.defeat: bwfmal, life.draw: yhpxmx, life.zero:
    pqdrki, limit.danmaku: zrnijx, role.challenger: ddanxc, role.ex-boss: jsnuve, role.ex-midboss:
    keqyie, role.final-boss: frauul, role.order: yssahu, role.reveal: txsjae, role.winning: jnzvlt,
    table.distance: khoqps, table.draw: neriqu, table.range: ycyanr, turn.main: qemlwi}
