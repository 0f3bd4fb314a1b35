game: danmaku
question: Yuugi gives up a Graze on her last life. Does she still attack back?
answer: Yes. She attacks on 0 life, and is defeated only once everything has resolved.
rules: [character.yuugi]
standing: second-hand
source: card-pages
setup:
  players:
    north: {character: remilia, hand: [shoot]}
    east: {character: yuugi, life: 1, hand: [graze]}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: shoot, target: east}
  - play: {player: east, card: graze}
  - use-ability: {player: east, ability: yuugi}
expect:
  verdict: resolved
  state: {players: {north: {life: 3}, east: {defeated: true}}}
reviewed: {ability.use: ujlqhp, attack.avoid: nzmhpp, attack.hit: gscmvh, card.graze: ipysjj,
    card.graze@1.1: zrlupb, card.shoot: uxegzw, character.yuugi: rnsceg, life.defeat: bwfmal,
    life.draw: yhpxmx, life.zero: pqdrki, limit.danmaku: zrnijx, role.winning: jnzvlt,
    table.distance: khoqps, table.draw: neriqu, table.range: ycyanr, timing.queue: gqlabw,
    timing.reaction: boxvmd, turn.main: qemlwi}
