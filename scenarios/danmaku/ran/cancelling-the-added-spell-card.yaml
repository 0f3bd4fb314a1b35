game: danmaku
question: Ran adds her own Spell Card to that of her recruit. Can two Bombs cancel both?
answer: >-
  Yes. The first cancels the recruit's, and the second her own.
rules: [character.ran]
standing: editorial
setup:
  players:
    north: {character: ran, hand: [spiritual-attack], extras: {ran: [patchouli]}}
    east: {character: remilia, hand: [bomb, bomb]}
    south: {character: yuuka}
    west: {character: tenshi}
steps:
  - play: {player: north, card: spiritual-attack, spell: patchouli}
  - use-ability: {player: north, ability: ran, attack: east}
  - play: {player: east, card: bomb, cancel: true}
  - play: {player: east, card: bomb, cancel: true}
expect:
  verdict: resolved
  cites: [character.ran]
  state:
    players:
      north: {activated: [], hand: []}
      east: {life: 4}
reviewed: {ability.use: ujlqhp, card.bomb: zxalzo, card.spiritual-attack: xjnxzf,
    character.patchouli: dcbqsz, character.ran: dfmimm, extra.grant: ehscoy, extra.one-character:
    qemllc, extra.sources: ftpiyj, limit.spell: oimxxa, recruit.activate: iyagnv,
    recruit.activate@1.1.1: ofljqc, spell.activate: hxqjwr, timing.cancel: tavtdq, timing.queue:
    gqlabw, timing.reaction: boxvmd}
