game: danmaku
question: Can Yuugi give up one Graze to attack back, and avoid with a second?
answer: No. She gives up the avoid after the time for Reactions.
rules: [character.yuugi]
standing: second-hand
source: card-pages
setup:
  players:
    north: {character: remilia, hand: [shoot]}
    east: {character: yuugi, hand: [graze, graze]}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: shoot, target: east}
  - play: {player: east, card: graze}
  - use-ability: {player: east, ability: yuugi}
  - play: {player: east, card: graze}
expect:
  verdict: illegal
  step: 4
reviewed: {ability.use: ujlqhp, attack.avoid: nzmhpp, attack.hit: gscmvh, card.graze: ipysjj,
    card.graze@1.1: zrlupb, card.shoot: uxegzw, character.yuugi: rnsceg, life.draw: yhpxmx,
    limit.danmaku: zrnijx, table.distance: khoqps, table.draw: neriqu, table.range: ycyanr,
    timing.queue: gqlabw, timing.reaction: boxvmd, turn.main: qemlwi}
