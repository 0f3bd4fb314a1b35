game: danmaku
question: When does Endless Party end?
answer: >-
  When the deck runs out and the discard pile is shuffled. We let everyone finish that draw.
rules: [incident.endless-party]
standing: second-hand
source: card-list
setup:
  incident: endless-party
  rest-of-deck: 2
  players:
    north: {character: remilia}
    east: {character: yuuka}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - end-turn
expect:
  verdict: resolved
  state: {incident: null, players: {north: {hand: [unknown]}}}
reviewed: {deck.discard: polirt, incident.endless-party: olbjgv, table.draw: neriqu, turn.round:
    umjgjp, turn.steps: tungab}
