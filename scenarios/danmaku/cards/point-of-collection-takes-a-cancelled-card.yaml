game: danmaku
question: Can Point of Collection take a card that was cancelled?
answer: >-
  Yes.
rules: [card.point-of-collection]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: remilia, hand: [shoot]}
    east: {character: yuuka, hand: [bomb]}
    south: {character: tenshi, hand: [point-of-collection]}
    west: {character: sanae}
steps:
  - play: {player: north, card: shoot, target: east}
  - play: {player: south, card: point-of-collection}
  - play: {player: east, card: bomb, cancel: true}
expect:
  verdict: resolved
  cites: [card.point-of-collection]
  state:
    players:
      east: {life: 4}
      south: {hand: [shoot]}
reviewed: {card.bomb: zxalzo, card.point-of-collection: omtlso, card.shoot: uxegzw, limit.danmaku:
    zrnijx, timing.cancel: tavtdq, timing.queue: gqlabw, timing.reaction: boxvmd, turn.main: qemlwi}
