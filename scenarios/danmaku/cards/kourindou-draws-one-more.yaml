game: danmaku
question: I discard two cards with Kourindou. How many do I draw?
answer: >-
  Three.
rules: [card.kourindou]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: remilia, hand: [kourindou, shoot, graze]}
    east: {character: yuuka}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: kourindou, discard: [shoot, graze]}
expect:
  verdict: resolved
  cites: [card.kourindou]
  state:
    players:
      north: {hand: [unknown, unknown, unknown]}
reviewed: {card.kourindou: bvnvib, table.draw: neriqu, turn.main: qemlwi}
