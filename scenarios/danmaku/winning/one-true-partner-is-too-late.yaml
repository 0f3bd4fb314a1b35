game: danmaku
question: The bosses are all down, but the other Partner is standing. Does One True Partner win?
answer: >-
  No. The Heroine and the other Partner win, and that ends the game.
rules: [role.one-true-partner]
standing: second-hand
source: card-list
setup:
  players:
    ann: {character: remilia, role: heroine, hand: [shoot]}
    ben: {character: yuuka, role: ex-boss, life: 1}
    cal: {character: tenshi, role: one-true-partner}
    dee: {character: sanae, role: partner}
    eve: {character: marisa, role: stage-boss, defeated: true}
    fay: {character: keine, role: stage-boss, defeated: true}
    gus: {character: sakuya, role: stage-boss, defeated: true}
steps:
  - play: {player: ann, card: shoot, target: ben}
expect:
  verdict: resolved
  state: {winners: [ann, dee], game-over: true}
reviewed: {attack.hit: gscmvh, card.shoot: uxegzw, life.defeat: bwfmal, life.draw: yhpxmx, life.zero:
    pqdrki, limit.danmaku: zrnijx, role.heroine: cuuszh, role.one-true-partner: mmbjii, role.partner:
    ohdmjv, role.winning: jnzvlt, table.distance: khoqps, table.draw: neriqu, table.range: ycyanr,
    turn.main: qemlwi}
