game: danmaku
question: Can Kogasa play the card that she flips in another player's turn?
answer: Yes, if it is an Action. She plays it at once, outside her Danmaku limit.
rules: [character.kogasa]
standing: second-hand
source: card-list
setup:
  deck: [unknown, shoot]
  players:
    north: {character: remilia, hand: [shoot-spring]}
    east: {character: yuuka}
    south: {character: tenshi}
    west: {character: kogasa, danmaku-played: 1}
steps:
  - play: {player: north, card: shoot, target: east}
  - use-ability: {player: west, ability: kogasa, target: north}
expect:
  verdict: resolved
  state:
    players:
      north: {life: 3}
      west: {danmaku-played: 1}
reviewed: {ability.use: ujlqhp, attack.hit: gscmvh, card.shoot: uxegzw, character.kogasa: nyvrmp,
    deck.flip: rzjair, life.draw: yhpxmx, limit.danmaku: zrnijx, table.distance: khoqps, table.draw:
    neriqu, table.range: ycyanr, turn.main: qemlwi}
