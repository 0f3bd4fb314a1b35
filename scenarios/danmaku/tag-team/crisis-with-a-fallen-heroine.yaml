game: danmaku
question: The Heroine is defeated and nobody has won. Does Crisis of Faith still trade her role?
answer: Yes. Whoever flips Autumn gains 1 life and becomes the Heroine.
rules: [incident.crisis-of-faith]
standing: second-hand
source: card-pages
setup:
  players:
    north: {character: remilia, role: partner}
    east: {character: yuuka, role: final-boss, life: 2}
    south: {character: tenshi, role: heroine, defeated: true}
    west: {character: sanae, role: ex-boss, defeated: true}
steps:
  - end-turn: {incident: crisis-of-faith, target: east}
expect:
  verdict: resolved
  state:
    players:
      east: {role: heroine, life: 3}
      south: {role: final-boss, defeated: true}
reviewed: {incident.crisis-of-faith: xrapnr, life.heal: eomyef, role.heroine: cuuszh, role.partner:
    ohdmjv, role.winning: jnzvlt, table.draw: neriqu, turn.incident: wpsplf, turn.round: umjgjp,
    turn.steps: tungab}
