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
