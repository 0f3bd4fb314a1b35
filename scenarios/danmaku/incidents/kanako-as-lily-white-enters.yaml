game: danmaku
question: Lily White enters on Kanako's own turn. Is she still in time to move the top card?
answer: >-
  Yes. Her new round has begun, and her Ability comes before the flip. Here she buries a Spring
  card, flips Winter and loses nothing. The ruling is for edition 1.1.1.
rules: [character.kanako, incident.lily-white]
standing: second-hand
source: edition-1-1-1
setup:
  deck: [party, melee]
  players:
    north: {character: yuuka}
    east: {character: kanako, life: 3}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - end-turn: {incident: lily-white}
  - use-ability: {player: east, ability: kanako, effects: [bottom]}
expect:
  verdict: resolved
  state: {incident: lily-white, players: {east: {life: 3}}}
reviewed: {ability.use: ujlqhp, character.kanako: kbutpb, deck.flip: rzjair, deck.seasons: yvqgrr,
    incident.lily-white: kpajbm, table.draw: neriqu, turn.incident: wpsplf, turn.round: umjgjp,
    turn.steps: tungab}
