game: danmaku
question: Do I draw a Lunatic card if Seven Star Sword is taken from me?
answer: Yes. Losing control of it in any way counts.
rules: [card.seven-star-sword]
standing: second-hand
source: card-list
setup:
  lunatic-deck: [interrupt]
  players:
    north: {character: remilia, hand: [borrow]}
    east: {character: yuuka, items: [seven-star-sword]}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: borrow, target: east}
expect:
  verdict: resolved
  state:
    players:
      east: {hand: [interrupt], items: []}
reviewed: {card.borrow: qimvwy, card.seven-star-sword: onkoib, deck.lunatic: ywzspc, table.draw:
    neriqu, turn.main: qemlwi}
