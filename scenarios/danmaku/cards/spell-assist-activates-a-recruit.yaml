game: danmaku
question: Can Spell Assist activate my recruit's Spell Card?
answer: >-
  Yes, by this site's ruling, like any Invocation card.
rules: [card.spell-assist]
standing: editorial
setup:
  players:
    north:
      character: remilia
      hand: [spell-assist]
      items: [tanuki-leaf]
      extras: {tanuki-leaf: [patchouli]}
    east: {character: yuuka}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: spell-assist, spell: patchouli}
expect:
  verdict: resolved
  cites: [card.spell-assist]
  assumed: [invoke-recruit]
  state:
    players:
      north: {activated: [patchouli]}
reviewed: {card.spell-assist: bgdpzw, card.tanuki-leaf: zrlnrc, character.patchouli: dcbqsz,
    extra.grant: ehscoy, extra.one-character: qemllc, extra.sources: ftpiyj, limit.spell: oimxxa,
    recruit.activate: iyagnv, recruit.activate@1.1.1: ofljqc, spell.activate: hxqjwr, table.draw:
    neriqu}
