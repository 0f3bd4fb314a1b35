game: danmaku
question: The player between us has Focus. Does that put my target further away?
answer: >-
  No. Only your target's own bonus counts.
rules: [table.distance]
standing: official
source: how-to-play
setup:
  players:
    north: {character: remilia, hand: [shoot], items: [power]}
    east: {character: yuuka, items: [focus]}
    south: {character: tenshi}
    west: {character: sanae, items: [stopwatch]}
steps:
  - play: {player: north, card: shoot, target: south}
expect:
  verdict: resolved
  cites: [table.distance]
  state:
    players:
      north: {distance: {south: 2}}
      south: {life: 3}
reviewed: {attack.hit: gscmvh, card.power: xrxedr, card.shoot: uxegzw, life.draw: yhpxmx,
    limit.danmaku: zrnijx, table.distance: khoqps, table.draw: neriqu, table.range: ycyanr,
    turn.main: qemlwi}
