game: danmaku
question: Can Nimble Cloth avoid two attacks in one turn?
answer: >-
  No, only one.
rules: [card.nimble-cloth]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: suika, hand: [shoot, shoot]}
    east: {character: remilia, hand: [power, power], items: [nimble-cloth]}
    south: {character: yuuka}
    west: {character: tenshi}
steps:
  - play: {player: north, card: shoot, target: east}
  - use-ability: {player: east, ability: nimble-cloth}
  - play: {player: north, card: shoot, target: east}
  - use-ability: {player: east, ability: nimble-cloth}
expect:
  verdict: illegal
  step: 4
  cites: [card.nimble-cloth]
  state:
    players:
      east: {life: 3}
reviewed: {ability.use: ujlqhp, attack.avoid: nzmhpp, attack.hit: gscmvh, card.nimble-cloth: wdjnlx,
    card.shoot: uxegzw, character.suika: ghdqmz, life.draw: yhpxmx, limit.danmaku: zrnijx,
    table.distance: khoqps, table.draw: neriqu, table.range: ycyanr, turn.main: qemlwi}
