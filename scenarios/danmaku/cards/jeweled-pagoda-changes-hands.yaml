game: danmaku
question: Who has Jeweled Pagoda after its holder is hit?
answer: The attacker, once everything waiting has resolved.
rules: [card.jeweled-pagoda]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: remilia, hand: [shoot]}
    east: {character: yuuka, items: [jeweled-pagoda]}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: shoot, target: east}
expect:
  verdict: resolved
  state:
    players:
      north: {items: [jeweled-pagoda]}
      east: {life: 3, items: []}
reviewed: {attack.hit: gscmvh, card.jeweled-pagoda: eygtmq, card.shoot: uxegzw, life.draw: yhpxmx,
    limit.danmaku: zrnijx, table.distance: khoqps, table.draw: neriqu, table.range: ycyanr,
    turn.main: qemlwi}
