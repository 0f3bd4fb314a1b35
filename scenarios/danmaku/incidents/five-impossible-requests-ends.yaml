game: danmaku
question: I discard an Artifact to Five Impossible Requests. Do I still draw a new hand?
answer: >-
  Yes. It collects the Artifact and ends, and you draw as many as you discarded.
rules: [incident.five-impossible-requests]
standing: editorial
source: card-list
setup:
  incident: five-impossible-requests
  players:
    north: {character: remilia}
    east: {character: yuuka, hand: [stopwatch, shoot]}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - end-turn
expect:
  verdict: resolved
  state: {incident: null, players: {east: {hand: [unknown, unknown, unknown, unknown]}}}
reviewed: {incident.five-impossible-requests: eflbxx, incidents.collect: cfzwjk, table.draw: neriqu,
    turn.round: umjgjp, turn.steps: tungab}
