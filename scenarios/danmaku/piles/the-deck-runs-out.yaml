game: danmaku
question: I draw the deck's last card. Is the discard pile reshuffled at once?
answer: Not by this site's reading. It is shuffled into a new deck when another card is needed.
rules: [deck.discard]
standing: editorial
setup:
  deck: [bomb, power]
  rest-of-deck: 0
  discard: [shoot, graze]
  players:
    north: {character: remilia, hand: [grimoire]}
    east: {character: yuuka}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: grimoire}
expect:
  verdict: resolved
  assumed: [reshuffle]
  state:
    discard: [grimoire, shoot, graze]
    players:
      north: {hand: [bomb, power]}
reviewed: {card.grimoire: hjtmar, deck.discard: polirt, table.draw: neriqu, turn.main: qemlwi}
