game: danmaku
question: Can Spiritual Attack activate my recruit's Spell Card?
answer: Yes, by this site's ruling, if what recruited her grants her Spell Card.
rules: [recruit.activate]
standing: editorial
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
  cites: [recruit.activate]
  assumed: [invoke-recruit]
  state:
    players:
      north: {activated: [patchouli]}
reviewed: {card.spiritual-attack: xjnxzf, card.tanuki-leaf: zrlnrc, character.patchouli: dcbqsz,
    extra.grant: ehscoy, extra.one-character: qemllc, extra.sources: ftpiyj, limit.spell: oimxxa,
    recruit.activate: iyagnv, recruit.activate@1.1.1: ofljqc, spell.activate: hxqjwr, table.draw:
    neriqu}
