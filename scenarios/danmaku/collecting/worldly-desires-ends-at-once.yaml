game: danmaku
question: Worldly Desires sweeps away four Items as it enters. Does it end at once?
answer: >-
  Yes. It collects them, and that is enough.
rules: [incident.worldly-desires, incidents.collect]
standing: second-hand
source: designer-incidents
setup:
  players:
    north: {character: remilia, items: [power, focus]}
    east: {character: yuuka, items: [power, stopwatch]}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - end-turn: {incident: worldly-desires}
expect:
  verdict: resolved
  state: {incident: null, players: {north: {items: []}, east: {items: []}}}
reviewed: {card.focus: dcxcsh, card.power: xrxedr, card.stopwatch: vpglrn, incident.worldly-desires:
    bfvwrs, incidents.collect: cfzwjk, table.draw: neriqu, turn.incident: wpsplf, turn.round: umjgjp,
  turn.steps: tungab}
