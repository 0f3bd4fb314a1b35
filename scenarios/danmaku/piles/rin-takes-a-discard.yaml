game: danmaku
question: What does it cost Rin to take a card from the discard pile?
answer: One card of her draw step. She chooses among the top three discards.
rules: [character.rin]
standing: second-hand
source: card-list
setup:
  deck: [shoot, power]
  discard: [graze, bomb]
  players:
    north: {character: remilia}
    east: {character: rin}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - end-turn
  - use-ability: {player: east, ability: rin, keep: [bomb]}
expect:
  verdict: resolved
  state:
    deck: [power]
    discard: [graze]
    players:
      east: {hand: [shoot, bomb]}
reviewed: {ability.use: ujlqhp, character.rin: bcwccd, deck.discard: polirt, table.draw: neriqu,
    turn.incident: wpsplf, turn.round: umjgjp, turn.steps: tungab}
