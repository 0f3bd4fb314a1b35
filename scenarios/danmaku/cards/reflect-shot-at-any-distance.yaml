game: danmaku
question: Must the attacker be in my range for Reflect Shot?
answer: >-
  No. You avoid the attack, and attack back at any distance.
rules: [card.reflect-shot]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: remilia, hand: [shoot], items: [focus]}
    east: {character: yuuka, hand: [reflect-shot]}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: shoot, target: east}
  - play: {player: east, card: reflect-shot}
expect:
  verdict: resolved
  cites: [card.reflect-shot]
  state:
    players:
      north: {life: 3}
      east: {life: 4}
reviewed: {attack.avoid: nzmhpp, attack.hit: gscmvh, card.reflect-shot: uxemhj, card.shoot: uxegzw,
    life.draw: yhpxmx, limit.danmaku: zrnijx, table.distance: khoqps, table.draw: neriqu,
    table.range: ycyanr, timing.queue: gqlabw, timing.reaction: boxvmd, turn.main: qemlwi}
