game: danmaku
question: I am on 1 life, across the table from Yuyuko. Can I Graze her Shoot?
answer: >-
  No. You are in her range wherever you sit, and cannot avoid her.
rules: [character.yuyuko]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: yuyuko, hand: [shoot]}
    east: {character: remilia}
    south: {character: yuuka, life: 1, hand: [graze]}
    west: {character: tenshi}
steps:
  - play: {player: north, card: shoot, target: south}
  - play: {player: south, card: graze}
expect:
  verdict: illegal
  step: 2
  cites: [character.yuyuko]
  state:
    players:
      south: {defeated: true}
reviewed: {attack.avoid: nzmhpp, attack.hit: gscmvh, card.graze: ipysjj, card.graze@1.1: zrlupb,
    card.shoot: uxegzw, character.yuyuko: mrjlzk, life.defeat: bwfmal, life.draw: yhpxmx, life.zero:
    pqdrki, limit.danmaku: zrnijx, role.winning: jnzvlt, table.distance: khoqps, table.draw: neriqu,
    table.range: ycyanr, turn.main: qemlwi}
