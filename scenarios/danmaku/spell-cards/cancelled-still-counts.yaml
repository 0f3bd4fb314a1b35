game: danmaku
question: My Spell Card was cancelled. Can I activate it again this round?
answer: >-
  No. A cancelled activation still counts.
rules: [limit.spell]
standing: official
source: symbols
setup:
  players:
    north: {character: patchouli, hand: [spiritual-attack, spiritual-attack]}
    east: {character: yuuka, hand: [bomb]}
    south: {character: remilia}
    west: {character: tenshi}
steps:
  - play: {player: north, card: spiritual-attack}
  - play: {player: east, card: bomb, cancel: true}
  - play: {player: north, card: spiritual-attack}
expect:
  verdict: illegal
  step: 3
  cites: [limit.spell]
  state:
    players:
      north: {activated: [], hand: [spiritual-attack]}
reviewed: {card.bomb: zxalzo, card.spiritual-attack: xjnxzf, character.patchouli: dcbqsz,
    limit.spell: oimxxa, spell.activate: hxqjwr, timing.cancel: tavtdq, timing.reaction: boxvmd,
    turn.round: umjgjp}
