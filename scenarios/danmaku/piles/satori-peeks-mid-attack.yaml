game: danmaku
question: Can Satori look at a hand while a card waits to resolve?
answer: >-
  Yes, at any time, once a round. Nobody can answer it, and the attack can still be avoided.
rules: [character.satori]
standing: second-hand
source: card-pages
setup:
  players:
    north: {character: remilia, hand: [shoot, graze]}
    east: {character: yuuka, hand: [graze]}
    south: {character: satori}
    west: {character: sanae}
steps:
  - play: {player: north, card: shoot, target: east}
  - use-ability: {player: south, ability: satori, target: north}
  - play: {player: east, card: graze}
expect:
  verdict: resolved
  state:
    players:
      east: {life: 4}
reviewed: {ability.use: ujlqhp, attack.avoid: nzmhpp, attack.hit: gscmvh, card.graze: ipysjj,
    card.graze@1.1: zrlupb, card.shoot: uxegzw, character.satori: izirld, limit.danmaku: zrnijx,
    table.distance: khoqps, table.range: ycyanr, timing.reaction: boxvmd, turn.main: qemlwi}
