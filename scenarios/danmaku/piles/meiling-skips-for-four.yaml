game: danmaku
question: Does Meiling draw for her draw step when she skips her turn?
answer: No. She skips all of it, and may draw four cards for skipping.
rules: [character.meiling]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: remilia}
    east: {character: meiling}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - end-turn
  - use-ability: {player: east, ability: meiling}
expect:
  verdict: resolved
  state:
    turn: south
    players:
      east: {hand: [unknown, unknown, unknown, unknown]}
reviewed: {ability.use: ujlqhp, character.meiling: ydncbh, table.draw: neriqu, turn.incident: wpsplf,
  turn.round: umjgjp, turn.skip: rucbvq, turn.steps: tungab}
