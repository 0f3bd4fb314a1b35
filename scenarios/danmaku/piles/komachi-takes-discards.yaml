game: danmaku
question: Which discards can Komachi take when she skips her turn?
answer: Any three of the top seven. The rest stay where they were.
rules: [character.komachi]
standing: second-hand
source: card-list
setup:
  discard: [shoot, bomb, graze, 1up, power]
  players:
    north: {character: remilia}
    east: {character: komachi}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - end-turn
  - use-ability: {player: east, ability: komachi, keep: [bomb, 1up, power]}
expect:
  verdict: resolved
  state:
    turn: south
    discard: [shoot, graze]
    players:
      east: {hand: [bomb, 1up, power]}
reviewed: {ability.use: ujlqhp, character.komachi: ktrsjd, deck.discard: polirt, table.draw: neriqu,
    turn.incident: wpsplf, turn.round: umjgjp, turn.skip: rucbvq, turn.steps: tungab}
