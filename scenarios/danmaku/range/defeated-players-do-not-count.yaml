game: danmaku
question: Does a defeated player's seat count for distance?
answer: >-
  No. Skip it.
rules: [table.distance]
standing: official
source: how-to-play
setup:
  players:
    north: {character: remilia, hand: [shoot]}
    east: {character: yuuka, defeated: true}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: shoot, target: south}
expect:
  verdict: resolved
  cites: [table.range]
  state:
    players:
      south: {life: 3}
reviewed: {attack.hit: gscmvh, card.shoot: uxegzw, life.draw: yhpxmx, limit.danmaku: zrnijx,
    table.distance: khoqps, table.draw: neriqu, table.range: ycyanr, turn.main: qemlwi}
