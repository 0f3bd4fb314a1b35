game: danmaku
question: Does the checker flip for Supernatural Border?
answer: >-
  No. It computes the attack as a hit, and says that it left the flip out.
rules: [card.supernatural-border]
standing: editorial
setup:
  players:
    north: {character: remilia, hand: [shoot]}
    east: {character: yuuka, items: [supernatural-border]}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: shoot, target: east}
expect:
  verdict: resolved
  cites: [card.supernatural-border]
  unmodelled: [card.supernatural-border]
  state:
    players:
      east: {life: 3}
reviewed: {attack.hit: gscmvh, attack.powerup: kvrtlx, card.shoot: uxegzw, card.supernatural-border: fjxzpk,
  life.draw: yhpxmx, limit.danmaku: zrnijx, table.distance: khoqps, table.draw: neriqu,
  table.range: ycyanr, turn.main: qemlwi}
