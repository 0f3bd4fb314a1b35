game: danmaku
question: The Heroine falls with every Stage Boss standing. Does Anti-Heroine win with them?
answer: >-
  No. Anti-Heroine needs another Stage Boss defeated, and the plain Stage Boss ends the game
  first.
rules: [role.anti-heroine]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: remilia, role: anti-heroine, hand: [shoot]}
    east: {character: yuuka, role: heroine, life: 1}
    south: {character: tenshi, role: stage-boss}
    west: {character: sanae, role: partner}
    centre: {character: marisa, role: ex-boss}
steps:
  - play: {player: north, card: shoot, target: east}
expect:
  verdict: resolved
  state: {winners: [south], game-over: true}
reviewed: {attack.hit: gscmvh, card.shoot: uxegzw, life.defeat: bwfmal, life.draw: yhpxmx, life.zero:
    pqdrki, limit.danmaku: zrnijx, role.anti-heroine: uugenp, role.ex-boss: jsnuve, role.order:
    yssahu, role.partner: ohdmjv, role.reveal: txsjae, role.stage-boss: ubdmad, role.winning: jnzvlt,
  table.distance: khoqps, table.draw: neriqu, table.range: ycyanr, turn.main: qemlwi}
