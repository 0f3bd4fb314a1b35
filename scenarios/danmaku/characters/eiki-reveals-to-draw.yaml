game: danmaku
question: What does Eiki gain by revealing her role?
answer: >-
  One more card in each of her draw steps.
rules: [character.eiki]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: remilia}
    east: {character: eiki, role: stage-boss}
    south: {character: yuuka}
    west: {character: tenshi}
steps:
  - reveal-role: {player: east}
  - end-turn
expect:
  verdict: resolved
  cites: [character.eiki]
  state:
    players:
      east: {hand: [unknown, unknown, unknown]}
reviewed: {character.eiki: ckgqkt, table.draw: neriqu, turn.incident: wpsplf, turn.round: umjgjp,
    turn.steps: tungab}
