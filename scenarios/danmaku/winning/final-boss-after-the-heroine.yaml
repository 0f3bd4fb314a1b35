game: danmaku
question: The Heroine fell before any Partner. Can Final Boss still win?
answer: >-
  Yes, by this site's ruling, once a Partner falls. The publisher says so of other goals that read
  alike.
rules: [role.order, role.final-boss]
standing: editorial
source: card-pages
setup:
  players:
    north: {character: remilia, role: final-boss, hand: [shoot]}
    east: {character: yuuka, role: partner, life: 1}
    south: {character: tenshi, role: heroine, defeated: true}
    west: {character: sanae, role: challenger}
    centre: {character: marisa, role: ex-boss}
steps:
  - play: {player: north, card: shoot, target: east}
expect:
  verdict: resolved
  assumed: [goal-order]
  state: {winners: [north], game-over: true}
reviewed: {attack.hit: gscmvh, card.shoot: uxegzw, life.defeat: bwfmal, life.draw: yhpxmx, life.zero:
    pqdrki, limit.danmaku: zrnijx, role.challenger: ddanxc, role.ex-boss: jsnuve, role.final-boss:
    frauul, role.order: yssahu, role.reveal: txsjae, role.winning: jnzvlt, table.distance: khoqps,
    table.draw: neriqu, table.range: ycyanr, turn.main: qemlwi}
