game: danmaku
question: Crisis of Faith takes my Heroine role while I am on 5 life. What do I lose?
answer: >-
  Life above your new maximum, at once and without drawing for it. You keep your hand until the
  next discard step.
rules: [incident.crisis-of-faith]
standing: second-hand
source: card-pages
setup:
  players:
    north: {character: remilia, role: heroine, hand: [shoot, shoot, graze, graze, power]}
    east: {character: yuuka}
    south: {character: tenshi, role: stage-boss}
    west: {character: sanae}
steps:
  - end-turn: {incident: crisis-of-faith, target: south}
expect:
  verdict: resolved
  state:
    incident: null
    players:
      north: {role: stage-boss, life: 4, hand: [shoot, shoot, graze, graze, power]}
      south: {role: heroine, life: 5}
reviewed: {incident.crisis-of-faith: xrapnr, life.heal: eomyef, role.heroine: cuuszh, table.draw:
    neriqu, table.hand: vdohgp, turn.discard: pbgnnd, turn.incident: wpsplf, turn.round: umjgjp,
    turn.steps: tungab}
