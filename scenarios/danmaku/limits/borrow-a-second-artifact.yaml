game: danmaku
question: I have an Artifact and “Borrow” another. Which one do I keep?
answer: >-
  Either. You discard the other at once.
rules: [card.borrow]
standing: second-hand
source: card-faq
setup:
  players:
    north: {character: remilia, hand: [borrow], items: [mini-hakkero]}
    east: {character: yuuka, items: [stopwatch]}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: borrow, target: east, item: stopwatch, discard: [mini-hakkero]}
expect:
  verdict: resolved
  cites: [limit.items]
  state:
    players:
      north: {items: [stopwatch], range: 1, danmaku-limit: 3}
reviewed: {card.borrow: qimvwy, card.mini-hakkero: ktsjgx, card.stopwatch: vpglrn, limit.items:
    mekpof, turn.main: qemlwi}
