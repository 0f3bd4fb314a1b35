game: danmaku
question: Eirin plays Reflect Shot for another player. Who attacks back?
answer: >-
  No source that could be read says whose attack it is, so the checker says that it has not
  computed this.
editions: ["1.0"]
rules: [character.eirin]
standing: editorial
setup:
  players:
    north: {character: remilia, hand: [shoot]}
    east: {character: yuuka}
    south: {character: tenshi}
    west: {character: eirin, hand: [reflect-shot]}
steps:
  - play: {player: north, card: shoot, target: east}
  - play: {player: west, card: reflect-shot, target: east}
expect:
  verdict: illegal
  unmodelled: [character.eirin]
reviewed: {attack.hit: gscmvh, card.reflect-shot: uxemhj, card.shoot: uxegzw, character.eirin:
    vtypej, life.draw: yhpxmx, limit.danmaku: zrnijx, table.distance: khoqps, table.draw: neriqu,
    table.range: ycyanr, timing.reaction: boxvmd, turn.main: qemlwi}
