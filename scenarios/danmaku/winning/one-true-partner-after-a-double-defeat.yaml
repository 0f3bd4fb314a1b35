game: danmaku
question: EX Boss and Challenger fall together, with the Heroine already down. Who wins?
answer: >-
  One True Partner, who is the only one left. Neither of the two wins by the other one falling.
rules: [role.together, role.one-true-partner]
standing: second-hand
source: card-pages
setup:
  players:
    ann: {character: remilia, role: one-true-partner}
    ben: {character: yuuka, role: ex-boss, life: 0}
    cal: {character: tenshi, role: challenger, life: 0}
    dee: {character: sanae, role: heroine, defeated: true}
    eve: {character: marisa, role: partner, defeated: true}
    fay: {character: keine, role: final-boss, defeated: true}
    gus: {character: sakuya, role: anti-heroine, defeated: true}
expect:
  verdict: resolved
  state: {winners: [ann], game-over: true}
reviewed: {life.defeat: bwfmal, role.fallen: pemndz, role.one-true-partner: mmbjii, role.order:
    yssahu, role.together: pvmdoy, role.winning: jnzvlt}
