game: danmaku
question: How many cards can the Heroine keep in the discard step?
answer: >-
  Five.
rules: [role.heroine]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: remilia, role: heroine, hand: [shoot, shoot, graze, bomb, power]}
    east: {character: yuuka}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - end-turn
expect:
  verdict: resolved
  cites: [role.heroine]
  state:
    players:
      north: {max-life: 5, hand: [shoot, shoot, graze, bomb, power]}
reviewed: {role.heroine: cuuszh, table.draw: neriqu, table.hand: vdohgp, turn.discard: pbgnnd,
    turn.incident: wpsplf, turn.round: umjgjp, turn.steps: tungab}
