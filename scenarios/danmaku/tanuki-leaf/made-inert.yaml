game: danmaku
question: Nitori's Spell Card makes my Tanuki Leaf do nothing. Do I lose the recruit?
answer: >-
  No, but by this site's ruling she grants nothing until Nitori's next turn.
rules: [recruit.switched-off]
standing: editorial
setup:
  players:
    north: {character: nitori, hand: [spiritual-attack]}
    east: {character: yuuka, items: [tanuki-leaf], extras: {tanuki-leaf: [suika]}}
    south: {character: remilia}
    west: {character: tenshi}
steps:
  - play: {player: north, card: spiritual-attack, target: east}
expect:
  verdict: resolved
  cites: [recruit.switched-off]
  assumed: [inert-leaf]
  state:
    players:
      east: {extras: {tanuki-leaf: [suika]}, abilities: [yuuka], spells: [yuuka], life: 4}
reviewed: {card.spiritual-attack: xjnxzf, card.tanuki-leaf: zrlnrc, character.nitori: ipghgb,
    extra.grant: ehscoy, extra.one-character: qemllc, extra.sources: ftpiyj, limit.spell: oimxxa,
    recruit.switched-off: ubsaca, spell.activate: hxqjwr}
