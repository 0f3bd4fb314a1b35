game: danmaku
question: Yuugi Grazes, then takes the hit anyway. Who loses life?
answer: >-
  Both. She is hit and draws, then attacks back, unavoidably as the attacker is in her range.
rules: [character.yuugi]
standing: second-hand
source: card-pages
setup:
  players:
    north: {character: remilia, hand: [shoot]}
    east: {character: yuugi, hand: [graze]}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: shoot, target: east}
  - play: {player: east, card: graze}
  - use-ability: {player: east, ability: yuugi}
expect:
  verdict: resolved
  state:
    players:
      north: {life: 3}
      east: {life: 3}
reviewed: {ability.use: ujlqhp, attack.avoid: nzmhpp, attack.hit: gscmvh, card.graze: ipysjj,
    card.graze@1.1: zrlupb, card.shoot: uxegzw, character.yuugi: rnsceg, life.draw: yhpxmx,
    limit.danmaku: zrnijx, table.distance: khoqps, table.draw: neriqu, table.range: ycyanr,
    timing.queue: gqlabw, timing.reaction: boxvmd, turn.main: qemlwi}
