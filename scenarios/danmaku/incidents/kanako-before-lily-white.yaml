game: danmaku
question: Can Kanako move the deck's top card before a Lily White flip?
answer: >-
  Yes. Here she buries a Spring card, and the Summer card under it ends the incident. The ruling is
  for edition 1.1.1.
rules: [character.kanako, incident.lily-white]
standing: second-hand
source: edition-1-1-1
setup:
  incident: lily-white
  deck: [party, tempest]
  players:
    north: {character: kanako}
    east: {character: yuuka}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - use-ability: {player: north, ability: kanako, effects: [bottom]}
  - end-turn
expect:
  verdict: resolved
  state: {incident: null, players: {east: {life: 4}}}
reviewed: {ability.use: ujlqhp, character.kanako: kbutpb, deck.flip: rzjair, deck.seasons: yvqgrr,
    incident.lily-white: kpajbm, table.draw: neriqu, turn.round: umjgjp, turn.steps: tungab}
