game: danmaku
question: Kanako has Power. Do her Ability and the Item both add to her Range?
answer: >-
  Yes. She has Range 3, which reaches a neighbour behind Focus.
rules: [table.range]
standing: editorial
setup:
  players:
    north: {character: kanako, hand: [shoot], items: [power]}
    east: {character: yuuka, items: [focus]}
    south: {character: remilia}
    west: {character: tenshi}
steps:
  - play: {player: north, card: shoot, target: east}
expect:
  verdict: resolved
  cites: [table.bonuses]
  state:
    players:
      north: {range: 3}
      east: {life: 3}
reviewed: {attack.hit: gscmvh, card.focus: dcxcsh, card.power: xrxedr, card.shoot: uxegzw,
    character.kanako: kbutpb, life.draw: yhpxmx, limit.danmaku: zrnijx, table.bonuses: rmswxl,
    table.distance: khoqps, table.draw: neriqu, table.range: ycyanr, turn.main: qemlwi}
