game: danmaku
question: Can I capture an Action Spell Card on someone else's turn?
answer: >-
  No. A captured Spell Card keeps its timing.
rules: [card.capture-spell-card]
standing: second-hand
source: card-faq
setup:
  players:
    north: {character: patchouli}
    east: {character: yuuka, hand: [capture-spell-card]}
    south: {character: remilia}
    west: {character: tenshi}
steps:
  - play: {player: east, card: capture-spell-card, target: north}
expect:
  verdict: illegal
  step: 1
  cites: [turn.main, spell.timing]
reviewed: {card.capture-spell-card: btawlw, character.patchouli: dcbqsz, spell.timing: bvgxwn,
    turn.main: qemlwi}
