game: danmaku
question: Focus puts my neighbour out of range. Can Seal Away remove it and then attack?
answer: >-
  Yes. Range is checked after the Item is discarded.
rules: [card.seal-away]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: remilia, hand: [seal-away]}
    east: {character: yuuka, items: [focus]}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: seal-away, target: east, item: focus}
expect:
  verdict: resolved
  cites: [card.seal-away]
  state:
    players:
      east: {items: [], life: 3}
reviewed: {attack.hit: gscmvh, card.focus: dcxcsh, card.seal-away: fancvf, life.draw: yhpxmx,
    limit.danmaku: zrnijx, table.distance: khoqps, table.draw: neriqu, table.range: ycyanr,
    turn.main: qemlwi}
