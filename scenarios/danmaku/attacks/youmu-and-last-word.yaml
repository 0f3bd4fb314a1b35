game: danmaku
question: Does Youmu get her second attack with Last Word?
answer: >-
  No. It has already attacked everyone.
rules: [character.youmu]
standing: second-hand
source: card-faq
setup:
  players:
    north: {character: youmu, hand: [last-word]}
    east: {character: remilia}
    south: {character: yuuka}
    west: {character: tenshi}
steps:
  - play: {player: north, card: last-word}
  - use-ability: {player: north, ability: youmu, attack: east}
expect:
  verdict: illegal
  step: 2
  cites: [character.youmu]
reviewed: {ability.use: ujlqhp, attack.hit: gscmvh, card.last-word: khqteu, character.youmu: lobebt,
    life.draw: yhpxmx, limit.danmaku: zrnijx, table.draw: neriqu, turn.main: qemlwi}
