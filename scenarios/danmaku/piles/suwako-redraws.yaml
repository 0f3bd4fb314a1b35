game: danmaku
question: What happens to the cards when Suwako redoes a draw?
answer: She discards them all and draws as many again, once a turn.
rules: [character.suwako]
standing: second-hand
source: card-list
setup:
  discard: []
  deck: [shoot, graze, bomb, power]
  players:
    north: {character: remilia}
    east: {character: suwako}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - end-turn
  - use-ability: {player: east, ability: suwako}
expect:
  verdict: resolved
  state:
    discard: [graze, shoot]
    players:
      east: {hand: [bomb, power]}
reviewed: {ability.use: ujlqhp, character.suwako: uoffyf, deck.discard: polirt, table.draw: neriqu,
    turn.incident: wpsplf, turn.round: umjgjp, turn.steps: tungab}
