game: danmaku
question: I have played my one Danmaku card, and then play Power. Can I play another?
answer: >-
  Yes. The bonus applies at once.
rules: [limit.danmaku]
standing: official
source: symbols
setup:
  players:
    north: {character: remilia, hand: [shoot, power, shoot]}
    east: {character: yuuka}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: shoot, target: east}
  - play: {player: north, card: power}
  - play: {player: north, card: shoot, target: south}
expect:
  verdict: resolved
  cites: [limit.danmaku, card.power]
  state:
    players:
      east: {life: 3}
      south: {life: 3}
reviewed: {attack.hit: gscmvh, card.power: xrxedr, card.shoot: uxegzw, life.draw: yhpxmx,
    limit.danmaku: zrnijx, table.distance: khoqps, table.draw: neriqu, table.range: ycyanr,
    turn.main: qemlwi}
