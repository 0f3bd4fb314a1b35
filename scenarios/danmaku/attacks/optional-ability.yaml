game: danmaku
question: Does Remilia have to draw when she avoids an attack?
answer: >-
  No. Her Ability says that she may, so the checker draws only when a step asks for it, as here.
rules: [ability.use]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: marisa, hand: [shoot]}
    east: {character: remilia, hand: [graze]}
    south: {character: yuuka}
    west: {character: tenshi}
steps:
  - play: {player: north, card: shoot, target: east}
  - play: {player: east, card: graze}
  - use-ability: {player: east, ability: remilia}
expect:
  verdict: resolved
  cites: [character.remilia]
  state:
    players:
      east: {life: 4, hand: [unknown]}
reviewed: {ability.use: ujlqhp, attack.avoid: nzmhpp, attack.hit: gscmvh, card.graze: ipysjj,
    card.graze@1.1: zrlupb, card.shoot: uxegzw, character.remilia: aiijng, limit.danmaku: zrnijx,
    table.distance: khoqps, table.draw: neriqu, table.range: ycyanr, timing.queue: gqlabw,
    timing.reaction: boxvmd, turn.main: qemlwi}
