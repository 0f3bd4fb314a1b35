game: danmaku
question: Mokou is hit and flips Spring. Does she draw a card or lose a Powerup?
answer: Neither. Both follow from losing life, and she loses none.
rules: [character.mokou]
standing: second-hand
source: card-list
setup:
  flips: [spring]
  players:
    north: {character: remilia, hand: [shoot]}
    east: {character: mokou, items: [power]}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: shoot, target: east}
  - use-ability: {player: east, ability: mokou}
expect:
  verdict: resolved
  state:
    players:
      east: {life: 4, hand: [], items: [power]}
reviewed: {ability.use: ujlqhp, attack.hit: gscmvh, card.shoot: uxegzw, character.mokou: qdlkbq,
    deck.flip: rzjair, deck.seasons: yvqgrr, limit.danmaku: zrnijx, table.distance: khoqps,
    table.range: ycyanr, turn.main: qemlwi}
