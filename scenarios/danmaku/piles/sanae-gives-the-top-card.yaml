game: danmaku
question: Can Sanae keep the card that she looks at?
answer: No. She can leave it, discard it or put it in another player's hand.
rules: [character.sanae]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: sanae, hand: [shoot]}
    east: {character: yuuka}
    south: {character: tenshi}
    west: {character: youmu}
steps:
  - play: {player: north, card: shoot, target: east}
  - use-ability: {player: north, ability: sanae, target: north}
expect:
  verdict: illegal
  step: 2
  cites: [character.sanae]
reviewed: {ability.use: ujlqhp, attack.hit: gscmvh, card.shoot: uxegzw, character.sanae: miutzx,
    life.draw: yhpxmx, limit.danmaku: zrnijx, table.distance: khoqps, table.draw: neriqu,
    table.range: ycyanr, turn.main: qemlwi}
