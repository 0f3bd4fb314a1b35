game: danmaku
question: Can Master Plan split the three cards between top and bottom?
answer: Yes, in any order.
rules: [card.master-plan]
standing: second-hand
source: card-list
setup:
  deck: [shoot, graze, bomb, power]
  players:
    north: {character: remilia, hand: [master-plan]}
    east: {character: yuuka}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: master-plan, top: [bomb, shoot], bottom: [graze]}
expect:
  verdict: resolved
  state:
    deck: [bomb, shoot, power]
reviewed: {card.master-plan: hoaicj, turn.incident: wpsplf, turn.main: qemlwi}
