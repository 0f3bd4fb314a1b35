game: danmaku
question: Ran adds her own Spell Card to that of her recruit. Does one Bomb cancel both?
answer: >-
  No, by this site's reading. The Bomb cancels the recruit's, and Ran's own still takes effect.
rules: [character.ran]
standing: editorial
setup:
  players:
    north: {character: ran, hand: [spiritual-attack], extras: {ran: [patchouli]}}
    east: {character: remilia, hand: [bomb]}
    south: {character: yuuka}
    west: {character: tenshi}
steps:
  - play: {player: north, card: spiritual-attack, spell: patchouli}
  - use-ability: {player: north, ability: ran, attack: east}
  - play: {player: east, card: bomb, cancel: true}
expect:
  verdict: resolved
  assumed: [ran-cancel]
  state:
    players:
      north: {activated: [ran]}
      east: {life: 3}
reviewed: {ability.use: ujlqhp, attack.hit: gscmvh, card.bomb: zxalzo, card.spiritual-attack: xjnxzf,
  character.patchouli: dcbqsz, character.ran: dfmimm, extra.grant: ehscoy, extra.one-character:
    qemllc, extra.sources: ftpiyj, life.draw: yhpxmx, limit.spell: oimxxa, recruit.activate: iyagnv,
    recruit.activate@1.1.1: ofljqc, spell.activate: hxqjwr, table.draw: neriqu, timing.cancel:
    tavtdq, timing.queue: gqlabw, timing.reaction: boxvmd}
