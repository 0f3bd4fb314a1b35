game: danmaku
question: The Heroine fell first. Does EX Boss win on defeating the last Stage Boss?
answer: >-
  Yes. The goal has no required order, so long as nobody has won first.
rules: [role.order, role.ex-boss]
standing: second-hand
source: card-pages
setup:
  players:
    north: {character: remilia, role: ex-boss, hand: [shoot]}
    east: {character: yuuka, role: challenger, life: 1}
    south: {character: tenshi, role: heroine, defeated: true}
    west: {character: sanae, role: partner, defeated: true}
    centre: {character: marisa, role: anti-heroine, defeated: true}
steps:
  - play: {player: north, card: shoot, target: east}
expect:
  verdict: resolved
  state: {winners: [north], game-over: true}
reviewed: {attack.hit: gscmvh, card.shoot: uxegzw, life.defeat: bwfmal, life.draw: yhpxmx, life.zero:
    pqdrki, limit.danmaku: zrnijx, role.ex-boss: jsnuve, role.order: yssahu, role.reveal: txsjae,
    role.winning: jnzvlt, table.distance: khoqps, table.draw: neriqu, table.range: ycyanr, turn.main:
    qemlwi}
