game: danmaku
question: Does a captured Spell Card count toward my own limit?
answer: >-
  Yes. It is your one activation for the round.
rules: [limit.spell]
standing: second-hand
source: card-faq
setup:
  players:
    north: {character: remilia, hand: [capture-spell-card, spiritual-attack]}
    east: {character: patchouli}
    south: {character: yuuka}
    west: {character: tenshi}
steps:
  - play: {player: north, card: capture-spell-card, target: east}
  - play: {player: north, card: spiritual-attack, attack: east}
expect:
  verdict: illegal
  step: 2
  cites: [limit.spell]
reviewed: {card.capture-spell-card: btawlw, card.spiritual-attack: xjnxzf, character.patchouli:
    dcbqsz, character.remilia: aiijng, limit.spell: oimxxa, spell.activate: hxqjwr, table.draw:
    neriqu, turn.round: umjgjp}
