game: danmaku
question: Can Bomb cancel the Shoot of a player who has Jeweled Pagoda?
answer: >-
  No. Their cards cannot be cancelled, though the attack can still be avoided.
rules: [card.jeweled-pagoda]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: remilia, hand: [shoot], items: [jeweled-pagoda]}
    east: {character: yuuka, hand: [bomb]}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: shoot, target: east}
  - play: {player: east, card: bomb, cancel: true}
expect:
  verdict: illegal
  step: 2
  cites: [card.jeweled-pagoda]
  state:
    players:
      east: {life: 3}
reviewed: {attack.hit: gscmvh, card.bomb: zxalzo, card.jeweled-pagoda: eygtmq, card.shoot: uxegzw,
    life.draw: yhpxmx, limit.danmaku: zrnijx, table.distance: khoqps, table.draw: neriqu,
    table.range: ycyanr, timing.cancel: tavtdq, turn.main: qemlwi}
