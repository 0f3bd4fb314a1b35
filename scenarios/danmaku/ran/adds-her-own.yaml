game: danmaku
question: Can Ran use her own Spell Card and her recruit's in one round?
answer: >-
  Yes, together. When she activates the recruit's, she may add her own.
rules: [character.ran]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: ran, hand: [spiritual-attack], extras: {ran: [patchouli]}}
    east: {character: remilia}
    south: {character: yuuka}
    west: {character: tenshi}
steps:
  - play: {player: north, card: spiritual-attack, spell: patchouli}
  - use-ability: {player: north, ability: ran, attack: south}
expect:
  verdict: resolved
  cites: [character.ran]
  state:
    players:
      north: {activated: [patchouli, ran], hand: [unknown, unknown]}
      south: {life: 3}
reviewed: {ability.use: ujlqhp, attack.hit: gscmvh, card.spiritual-attack: xjnxzf,
    character.patchouli: dcbqsz, character.ran: dfmimm, extra.grant: ehscoy, extra.one-character:
    qemllc, extra.sources: ftpiyj, life.draw: yhpxmx, limit.spell: oimxxa, recruit.activate: iyagnv,
    recruit.activate@1.1.1: ofljqc, spell.activate: hxqjwr, table.draw: neriqu, timing.queue: gqlabw}
