game: danmaku
question: I flip Autumn for Scarlet Weather Rhapsody. Whose hand do I get?
answer: >-
  That of the player on your left, who gets yours. Nobody else trades.
rules: [incident.scarlet-weather-rhapsody]
standing: second-hand
source: card-list
setup:
  incident: scarlet-weather-rhapsody
  flips: [autumn]
  players:
    north: {character: remilia, hand: [bomb]}
    east: {character: yuuka, hand: [shoot]}
    south: {character: tenshi, hand: [graze]}
    west: {character: sanae}
steps:
  - end-turn
expect:
  verdict: resolved
  state: {collected-seasons: [autumn], players: {north: {hand: [bomb]}, east: {hand: [graze, unknown, unknown]}, south: {hand: [shoot]}}}
reviewed: {deck.flip: rzjair, deck.seasons: yvqgrr, incident.scarlet-weather-rhapsody: umzezl,
    incidents.collect: cfzwjk, table.draw: neriqu, turn.round: umjgjp, turn.steps: tungab}
