game: danmaku
question: The Heroine and the last boss fall together. Does her Partner win?
answer: >-
  No, by this site's ruling. The card's FAQ lets a Partner outlast her only while the Rival lives.
rules: [role.partner, role.together]
standing: editorial
source: card-faq
setup:
  players:
    north: {character: remilia, role: partner}
    east: {character: yuuka, role: heroine, life: 0}
    south: {character: tenshi, role: ex-boss, life: 0}
    west: {character: sanae, role: stage-boss, defeated: true}
    centre: {character: marisa, role: stage-boss, defeated: true}
expect:
  verdict: resolved
  assumed: [partner-alone]
  state: {winners: [], game-over: true}
reviewed: {life.defeat: bwfmal, role.partner: ohdmjv, role.together: pvmdoy, role.winning: jnzvlt}
