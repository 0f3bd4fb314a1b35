game: danmaku
question: The Rival is already defeated. Does the fall of the Heroine end the game?
answer: >-
  Yes. The Stage Bosses need both down, in either order.
rules: [role.rival, role.stage-boss]
standing: second-hand
source: card-faq
setup:
  players:
    ann: {character: remilia, role: stage-boss, hand: [shoot]}
    ben: {character: yuuka, role: heroine, life: 1}
    cal: {character: tenshi, role: rival, defeated: true}
    dee: {character: sanae, role: partner}
    eve: {character: marisa, role: partner}
    fay: {character: keine, role: stage-boss}
    gus: {character: sakuya, role: stage-boss}
    hal: {character: nitori, role: ex-boss}
steps:
  - play: {player: ann, card: shoot, target: ben}
expect:
  verdict: resolved
  state: {winners: [ann, fay, gus], game-over: true}
reviewed: {attack.hit: gscmvh, card.shoot: uxegzw, life.defeat: bwfmal, life.draw: yhpxmx, life.zero:
    pqdrki, limit.danmaku: zrnijx, role.ex-boss: jsnuve, role.order: yssahu, role.partner: ohdmjv,
    role.reveal: txsjae, role.rival: bfqixf, role.stage-boss: ubdmad, role.winning: jnzvlt,
    table.distance: khoqps, table.draw: neriqu, table.range: ycyanr, turn.main: qemlwi}
