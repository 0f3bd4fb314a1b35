game: danmaku
question: Can Aya's Ability cancel Last Word?
answer: >-
  Yes, like any Danmaku card. Nobody is attacked.
rules: [card.last-word]
standing: second-hand
source: card-faq
setup:
  players:
    north: {character: remilia, hand: [last-word]}
    east: {character: yuuka}
    south: {character: aya, hand: [shoot]}
    west: {character: tenshi}
steps:
  - play: {player: north, card: last-word}
  - use-ability: {player: south, ability: aya}
expect:
  verdict: resolved
  cites: [timing.cancel]
  state:
    players:
      east: {life: 4}
      south: {life: 4, hand: []}
      west: {life: 4}
reviewed: {ability.use: ujlqhp, card.last-word: khqteu, character.aya: ofyfrs, limit.danmaku: zrnijx,
  timing.cancel: tavtdq, turn.main: qemlwi}
