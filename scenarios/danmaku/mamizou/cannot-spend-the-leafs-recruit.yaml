game: danmaku
question: Can Mamizou dismiss her Leaf's recruit to avoid an attack?
answer: >-
  No. Her Ability dismisses only the character that it recruited.
rules: [extra.independent]
standing: second-hand
source: announcement
setup:
  players:
    north: {character: remilia, hand: [shoot]}
    east: {character: mamizou, items: [tanuki-leaf], extras: {mamizou: [suika], tanuki-leaf: [aya]}}
    south: {character: yuuka}
    west: {character: tenshi}
steps:
  - play: {player: north, card: shoot, target: east}
  - use-ability: {player: east, ability: mamizou, dismiss: [aya]}
expect:
  verdict: illegal
  step: 2
  cites: [extra.independent]
reviewed: {attack.hit: gscmvh, card.shoot: uxegzw, card.tanuki-leaf: zrlnrc, character.mamizou:
    dhlgyb, extra.dismiss: kqrauf, extra.grant: ehscoy, extra.independent: bdykbs,
    extra.one-character: qemllc, extra.sources: ftpiyj, life.draw: yhpxmx, limit.danmaku: zrnijx,
    table.distance: khoqps, table.draw: neriqu, table.range: ycyanr, turn.main: qemlwi}
