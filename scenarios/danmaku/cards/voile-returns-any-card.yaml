game: danmaku
question: Must the card that I put back for Voile be one of the three that I drew?
answer: >-
  No, any hand card will do.
rules: [card.voile]
standing: second-hand
source: card-list
setup:
  deck: [shoot, bomb, power]
  players:
    north: {character: remilia, hand: [voile, graze]}
    east: {character: yuuka}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: voile, discard: [graze]}
expect:
  verdict: resolved
  cites: [card.voile]
  state:
    deck: [graze]
    players:
      north: {hand: [shoot, bomb, power]}
reviewed: {card.voile: ezlvvm, table.draw: neriqu, turn.main: qemlwi}
