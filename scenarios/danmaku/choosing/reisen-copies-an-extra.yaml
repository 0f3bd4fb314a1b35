game: danmaku
question: Can Reisen cancel and copy an Extra Character's Spell Card?
answer: >-
  Yes, by this site's ruling. She answers the activation, and chooses no Character.
rules: [character.reisen]
standing: editorial
setup:
  players:
    north: {character: remilia, hand: [spiritual-attack], items: [tanuki-leaf], extras: {tanuki-leaf: [patchouli]}}
    east: {character: reisen, hand: [spiritual-attack]}
    south: {character: yuuka}
    west: {character: tenshi}
steps:
  - play: {player: north, card: spiritual-attack, spell: patchouli}
  - play: {player: east, card: spiritual-attack, effects: [copy]}
expect:
  verdict: resolved
  cites: [timing.cancel]
  assumed: [copy-recruit]
  state:
    players:
      north: {activated: [], hand: []}
      east: {activated: [reisen, patchouli], hand: [unknown, unknown]}
reviewed: {card.spiritual-attack: xjnxzf, card.tanuki-leaf: zrlnrc, character.patchouli: dcbqsz,
    character.reisen: wndctb, edition.replaying@1.1: fyuujk, extra.grant: ehscoy, extra.not-chosen:
    jvvojn, extra.one-character: qemllc, extra.sources: ftpiyj, limit.spell: oimxxa,
    recruit.activate: iyagnv, recruit.activate@1.1.1: ofljqc, spell.activate: hxqjwr, table.draw:
    neriqu, timing.cancel: tavtdq, timing.queue: gqlabw}
