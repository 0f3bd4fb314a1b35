game: danmaku
question: Can Crisis of Faith end the game?
answer: >-
  Yes. After a trade with a defeated Heroine, her role is standing and the other is defeated.
  Here that wins the game for the new Heroine and the Partner.
rules: [incident.crisis-of-faith, role.winning]
standing: second-hand
source: card-pages
setup:
  players:
    north: {character: remilia, role: partner}
    east: {character: yuuka, role: final-boss, life: 2}
    south: {character: tenshi, role: heroine, defeated: true}
    west: {character: sanae, role: ex-boss, defeated: true}
    centre: {character: marisa, role: anti-heroine, defeated: true}
steps:
  - end-turn: {incident: crisis-of-faith, target: east}
expect:
  verdict: resolved
  state: {winners: [north, east], game-over: true, players: {east: {role: heroine, life: 3}, south: {role: final-boss}}}
reviewed: {incident.crisis-of-faith: xrapnr, life.heal: eomyef, role.heroine: cuuszh, role.partner:
    ohdmjv, role.winning: jnzvlt, turn.incident: wpsplf, turn.round: umjgjp, turn.steps: tungab}
