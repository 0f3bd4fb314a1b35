game: danmaku
question: The Heroine falls in a game of eight. Do the Stage Bosses win?
answer: >-
  Not while the Rival stands. The Rival reveals, becomes the Heroine and gains 1 life.
rules: [role.rival]
standing: second-hand
source: card-faq
setup:
  players:
    ann: {character: remilia, role: stage-boss, hand: [shoot]}
    ben: {character: yuuka, role: heroine, life: 1}
    cal: {character: tenshi, role: rival}
    dee: {character: sanae, role: partner}
    eve: {character: marisa, role: partner}
    fay: {character: keine, role: stage-boss}
    gus: {character: sakuya, role: stage-boss}
    hal: {character: nitori, role: ex-boss}
steps:
  - play: {player: ann, card: shoot, target: ben}
expect:
  verdict: resolved
  state: {winners: [], game-over: null, players: {cal: {role: heroine, life: 5}}}
reviewed: {attack.hit: gscmvh, card.shoot: uxegzw, life.defeat: bwfmal, life.draw: yhpxmx, life.heal:
    eomyef, life.zero: pqdrki, limit.danmaku: zrnijx, role.ex-boss: jsnuve, role.heroine: cuuszh,
    role.partner: ohdmjv, role.reveal: txsjae, role.rival: bfqixf, role.stage-boss: ubdmad,
    role.winning: jnzvlt, table.distance: khoqps, table.draw: neriqu, table.range: ycyanr, turn.main:
    qemlwi}
