game: danmaku
question: Who draws for Endless Party?
answer: >-
  Everyone, in every player's incident step.
rules: [incident.endless-party]
standing: second-hand
source: card-list
setup:
  incident: endless-party
  players:
    north: {character: remilia}
    east: {character: yuuka}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - end-turn
expect:
  verdict: resolved
  cites: [incident.endless-party]
  state:
    players:
      north: {hand: [unknown]}
      east: {hand: [unknown, unknown, unknown]}
reviewed: {incident.endless-party: olbjgv, table.draw: neriqu, turn.round: umjgjp, turn.steps:
    tungab}
