game: danmaku
question: Must Keine put back one of the cards that she has just drawn?
answer: No. Any hand card can go on the top or the bottom of the deck.
rules: [character.keine]
standing: second-hand
source: card-list
setup:
  deck: [shoot, bomb, power]
  players:
    north: {character: remilia}
    east: {character: keine, hand: [graze]}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - end-turn: {top: [graze]}
expect:
  verdict: resolved
  state:
    deck: [graze]
    players:
      east: {hand: [shoot, bomb, power]}
reviewed: {character.keine: dsvbbc, table.draw: neriqu, turn.incident: wpsplf, turn.round: umjgjp,
    turn.steps: tungab}
