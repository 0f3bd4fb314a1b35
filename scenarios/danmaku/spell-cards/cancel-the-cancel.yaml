game: danmaku
question: Keine's Spell Card cancels mine, and I Bomb hers. Does mine go ahead?
answer: >-
  Yes, unless someone cancels it afresh.
rules: [timing.cancel]
standing: second-hand
source: card-faq
setup:
  players:
    north: {character: patchouli, hand: [spiritual-attack, bomb]}
    east: {character: keine, hand: [spiritual-attack]}
    south: {character: remilia}
    west: {character: yuuka}
steps:
  - play: {player: north, card: spiritual-attack}
  - play: {player: east, card: spiritual-attack}
  - play: {player: north, card: bomb, cancel: true}
expect:
  verdict: resolved
  cites: [timing.cancel]
  state:
    players:
      north: {activated: [patchouli], hand: [unknown, unknown]}
      east: {activated: [], spell-used: true}
reviewed: {card.bomb: zxalzo, card.spiritual-attack: xjnxzf, character.keine: dsvbbc,
    character.patchouli: dcbqsz, limit.spell: oimxxa, spell.activate: hxqjwr, table.draw: neriqu,
    timing.cancel: tavtdq, timing.reaction: boxvmd}
