game: danmaku
question: Does Sakuya keep her +2 Danmaku cards with Uchide's Mallet?
answer: >-
  No. She plays one a round, which costs its victim 2 life.
rules: [card.uchides-mallet]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: sakuya, hand: [shoot, shoot], items: [uchides-mallet]}
    east: {character: remilia}
    south: {character: yuuka}
    west: {character: tenshi}
steps:
  - play: {player: north, card: shoot, target: east}
  - play: {player: north, card: shoot, target: east}
expect:
  verdict: illegal
  step: 2
  cites: [card.uchides-mallet]
  state:
    players:
      north: {danmaku-limit: 1}
      east: {life: 2}
reviewed: {attack.hit: gscmvh, card.shoot: uxegzw, card.uchides-mallet: lleitz, character.sakuya:
    zbpupu, life.draw: yhpxmx, limit.danmaku: zrnijx, table.distance: khoqps, table.draw: neriqu,
    table.range: ycyanr, turn.main: qemlwi, turn.round: umjgjp}
