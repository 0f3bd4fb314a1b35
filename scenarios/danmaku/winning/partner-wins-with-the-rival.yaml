game: danmaku
question: Can a Partner still win after the Rival has replaced the Heroine?
answer: >-
  Yes, along with the new Heroine.
rules: [role.partner, role.rival]
standing: second-hand
source: card-faq
setup:
  players:
    ann: {character: remilia, role: heroine, hand: [shoot]}
    ben: {character: yuuka, role: ex-boss, life: 1}
    cal: {character: tenshi, role: heroine, defeated: true}
    dee: {character: sanae, role: partner}
    eve: {character: marisa, role: partner, defeated: true}
    fay: {character: keine, role: stage-boss, defeated: true}
    gus: {character: sakuya, role: stage-boss, defeated: true}
    hal: {character: nitori, role: stage-boss, defeated: true}
steps:
  - play: {player: ann, card: shoot, target: ben}
expect:
  verdict: resolved
  state: {winners: [ann, dee], game-over: true}
reviewed: {attack.hit: gscmvh, card.shoot: uxegzw, life.defeat: bwfmal, life.draw: yhpxmx, life.zero:
    pqdrki, limit.danmaku: zrnijx, role.fallen: pemndz, role.heroine: cuuszh, role.partner: ohdmjv,
    role.rival: bfqixf, role.winning: jnzvlt, table.distance: khoqps, table.draw: neriqu,
    table.range: ycyanr, turn.main: qemlwi}
