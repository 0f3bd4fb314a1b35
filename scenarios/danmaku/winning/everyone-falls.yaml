game: danmaku
question: The last two players fall together. Who wins?
answer: >-
  Nobody. The game is a draw.
rules: [role.together]
standing: second-hand
source: player-summary
setup:
  players:
    north: {character: remilia, role: heroine, life: 0}
    east: {character: yuuka, role: ex-boss, life: 0}
    south: {character: tenshi, role: stage-boss, defeated: true}
    west: {character: sanae, role: stage-boss, defeated: true}
expect:
  verdict: resolved
  state: {winners: [], game-over: true}
reviewed: {life.defeat: bwfmal, role.together: pvmdoy, role.winning: jnzvlt}
