game: danmaku
question: Which deck does Occult Ball draw from?
answer: The Lunatic deck.
rules: [card.occult-ball]
standing: second-hand
source: card-list
setup:
  deck: [shoot]
  lunatic-deck: [full-power]
  players:
    north: {character: remilia, hand: [occult-ball]}
    east: {character: yuuka}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: occult-ball}
expect:
  verdict: resolved
  state:
    deck: [shoot]
    players:
      north: {hand: [full-power]}
reviewed: {card.occult-ball: cvkdoz, deck.lunatic: ywzspc, table.draw: neriqu, turn.main: qemlwi}
