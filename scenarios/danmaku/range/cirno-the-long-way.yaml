game: danmaku
question: Can Cirno attack her neighbour?
answer: >-
  Only if her Range reaches the long way round. With four players that is distance 3, which it
  does.
rules: [character.cirno]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: cirno, hand: [shoot]}
    east: {character: remilia}
    south: {character: yuuka}
    west: {character: tenshi}
steps:
  - play: {player: north, card: shoot, target: east}
expect:
  verdict: resolved
  cites: [character.cirno]
  state:
    players:
      north: {range: 3}
      east: {life: 3}
reviewed: {attack.hit: gscmvh, card.shoot: uxegzw, character.cirno: xoptmy, life.draw: yhpxmx,
    limit.danmaku: zrnijx, table.distance: khoqps, table.draw: neriqu, table.range: ycyanr,
    turn.main: qemlwi}
