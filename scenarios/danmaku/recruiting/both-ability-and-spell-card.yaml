game: danmaku
question: Does Tanuki Leaf give me my recruit's Spell Card as well as her Ability?
answer: >-
  Yes, both. Here Patchouli raises the max hand size to 7, and her Spell Card draws two cards.
rules: [extra.grant]
standing: second-hand
source: card-faces
setup:
  players:
    north: {character: remilia, hand: [spiritual-attack], items: [tanuki-leaf], extras: {tanuki-leaf: [patchouli]}}
    east: {character: yuuka}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: spiritual-attack, spell: patchouli}
expect:
  verdict: resolved
  cites: [extra.grant]
  state:
    players:
      north: {max-hand: 7, activated: [patchouli], hand: [unknown, unknown]}
reviewed: {card.spiritual-attack: xjnxzf, card.tanuki-leaf: zrlnrc, character.patchouli: dcbqsz,
    extra.grant: ehscoy, extra.one-character: qemllc, extra.sources: ftpiyj, limit.spell: oimxxa,
    recruit.activate: iyagnv, recruit.activate@1.1.1: ofljqc, spell.activate: hxqjwr, table.draw:
    neriqu}
