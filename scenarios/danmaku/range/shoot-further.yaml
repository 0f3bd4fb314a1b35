game: danmaku
question: Can Shoot reach a player who is out of my range?
answer: >-
  Yes. Each further Danmaku card that you discard with it adds 1 Range, and does not count toward
  your limit.
rules: [card.shoot]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: remilia, hand: [shoot, seal-away]}
    east: {character: yuuka}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: shoot, target: south, discard: [seal-away]}
expect:
  verdict: resolved
  cites: [card.shoot]
  state:
    players:
      north: {hand: [], danmaku-played: 1}
      south: {life: 3}
reviewed: {attack.hit: gscmvh, card.shoot: uxegzw, life.draw: yhpxmx, limit.danmaku: zrnijx,
    table.distance: khoqps, table.draw: neriqu, table.range: ycyanr, turn.main: qemlwi}
