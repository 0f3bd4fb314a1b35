game: danmaku
question: How much damage does Radiant Treasure Gun do if Shou discards Tanuki Leaf?
answer: >-
  Five, the Leaf's point value. Its recruit is dismissed.
rules: [character.shou]
standing: second-hand
source: card-list
setup:
  players:
    north:
      character: shou
      hand: [spiritual-attack]
      items: [tanuki-leaf]
      extras: {tanuki-leaf: [aya]}
    east: {character: remilia, role: heroine}
    south: {character: yuuka}
    west: {character: tenshi}
steps:
  - play: {player: north, card: spiritual-attack, spell: shou, item: tanuki-leaf, attack: east}
expect:
  verdict: resolved
  cites: [character.shou]
  state:
    players:
      north: {extras: {tanuki-leaf: []}}
      east: {life: 0, defeated: true}
reviewed: {attack.hit: gscmvh, card.spiritual-attack: xjnxzf, card.tanuki-leaf: zrlnrc,
    character.shou: xiiywj, extra.dismiss: kqrauf, extra.grant: ehscoy, extra.independent: bdykbs,
    extra.no-discard: lxgutp, extra.one-character: qemllc, extra.sources: ftpiyj, life.defeat:
    bwfmal, life.draw: yhpxmx, life.zero: pqdrki, limit.spell: oimxxa, role.winning: jnzvlt,
    spell.activate: hxqjwr, table.distance: khoqps, table.draw: neriqu, table.range: ycyanr}
