game: danmaku
question: Does Scarlet Weather Rhapsody collect a third Summer card?
answer: >-
  No. It would not count towards its end, so it goes to the discard pile.
rules: [incident.scarlet-weather-rhapsody, incidents.collect]
standing: second-hand
source: designer-incidents
setup:
  discard: []
  incident: scarlet-weather-rhapsody
  collected-seasons: [summer, summer]
  deck: [tempest]
  players:
    north: {character: remilia}
    east: {character: yuuka}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - end-turn
expect:
  verdict: resolved
  state: {collected: 2, discard: [tempest]}
reviewed: {deck.discard: polirt, deck.flip: rzjair, deck.seasons: yvqgrr,
    incident.scarlet-weather-rhapsody: umzezl, incidents.collect: cfzwjk, table.draw: neriqu,
    turn.round: umjgjp, turn.steps: tungab}
