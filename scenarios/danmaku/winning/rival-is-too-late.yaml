game: danmaku
question: The last boss falls while the first Heroine stands. Does the Rival win?
answer: >-
  No. The Heroine wins, and the Rival needed her defeated first.
rules: [role.rival]
standing: second-hand
source: card-faq
setup:
  players:
    ann: {character: remilia, role: rival, hand: [shoot]}
    ben: {character: yuuka, role: ex-boss, life: 1}
    cal: {character: tenshi, role: heroine}
    dee: {character: sanae, role: partner, defeated: true}
    eve: {character: marisa, role: partner, defeated: true}
    fay: {character: keine, role: stage-boss, defeated: true}
    gus: {character: sakuya, role: stage-boss, defeated: true}
    hal: {character: nitori, role: stage-boss, defeated: true}
steps:
  - play: {player: ann, card: shoot, target: ben}
expect:
  verdict: resolved
  state: {winners: [cal], game-over: true}
reviewed: {attack.hit: gscmvh, card.shoot: uxegzw, life.defeat: bwfmal, life.draw: yhpxmx, life.zero:
    pqdrki, limit.danmaku: zrnijx, role.fallen: pemndz, role.heroine: cuuszh, role.rival: bfqixf,
    role.winning: jnzvlt, table.distance: khoqps, table.draw: neriqu, table.range: ycyanr, turn.main:
    qemlwi}
