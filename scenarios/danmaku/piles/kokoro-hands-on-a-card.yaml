game: danmaku
question: Can Kokoro give away a Shoot that she has just played?
answer: >-
  Yes. Once it has resolved it goes to another player's hand, and never reaches the discard pile.
rules: [character.kokoro]
standing: second-hand
source: card-list
setup:
  discard: []
  players:
    north: {character: kokoro, hand: [shoot]}
    east: {character: yuuka}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: shoot, target: east}
  - use-ability: {player: north, ability: kokoro, target: west}
expect:
  verdict: resolved
  state:
    discard: []
    players:
      east: {life: 3}
      west: {hand: [shoot]}
reviewed: {ability.use: ujlqhp, attack.hit: gscmvh, card.shoot: uxegzw, character.kokoro: sohbog,
    life.draw: yhpxmx, limit.danmaku: zrnijx, table.distance: khoqps, table.draw: neriqu,
    table.range: ycyanr, timing.queue: gqlabw, turn.main: qemlwi}
