game: danmaku
question: Under Dream World, can I still use my recruits' Spell Cards?
answer: >-
  By this site's ruling, those from Tag Team or Tanuki Leaf, but not those that Ran's or Mamizou's
  Ability grants.
rules: [recruit.switched-off]
standing: editorial
setup:
  incident: dream-world
  players:
    north: {character: ran, hand: [spiritual-attack], items: [tanuki-leaf], extras: {ran: [patchouli], tanuki-leaf: [marisa]}}
    east: {character: remilia}
    south: {character: yuuka}
    west: {character: tenshi}
steps:
  - play: {player: north, card: spiritual-attack, spell: patchouli}
expect:
  verdict: illegal
  step: 1
  cites: [recruit.switched-off]
  assumed: [abilities-off]
  state:
    players:
      north: {spells: [ran, marisa]}
reviewed: {card.spiritual-attack: xjnxzf, card.tanuki-leaf: zrlnrc, character.patchouli: dcbqsz,
    character.ran: dfmimm, extra.grant: ehscoy, extra.independent: bdykbs, extra.one-character:
    qemllc, extra.sources: ftpiyj, incident.dream-world: xbnaik, recruit.activate: iyagnv,
    recruit.activate@1.1.1: ofljqc, recruit.switched-off: ubsaca}
