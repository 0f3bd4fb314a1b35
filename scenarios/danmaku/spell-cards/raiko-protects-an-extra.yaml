game: danmaku
question: Raiko activates her recruit's Spell Card with an Invocation card. Can it be cancelled?
answer: >-
  No. Her Ability covers Extra Characters' Spell Cards too.
rules: [character.raiko]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: raiko, hand: [spiritual-attack], items: [tanuki-leaf], extras: {tanuki-leaf: [patchouli]}}
    east: {character: yuuka, hand: [bomb]}
    south: {character: remilia}
    west: {character: tenshi}
steps:
  - play: {player: north, card: spiritual-attack, spell: patchouli}
  - play: {player: east, card: bomb, cancel: true}
expect:
  verdict: illegal
  step: 2
  cites: [character.raiko]
reviewed: {card.bomb: zxalzo, card.spiritual-attack: xjnxzf, card.tanuki-leaf: zrlnrc,
    character.patchouli: dcbqsz, character.raiko: izoaer, extra.grant: ehscoy, extra.one-character:
    qemllc, extra.sources: ftpiyj, limit.spell: oimxxa, recruit.activate: iyagnv,
    recruit.activate@1.1.1: ofljqc, spell.activate: hxqjwr, table.draw: neriqu, timing.cancel:
    tavtdq}
