game: danmaku
question: Does a defeated player keep their Extra Characters?
answer: >-
  No, by this site's ruling. All of them return to the pile.
rules: [recruit.defeat]
standing: editorial
setup:
  unused: [cirno]
  players:
    north: {character: remilia, hand: [shoot]}
    east: {character: nue, life: 1, items: [tanuki-leaf], extras: {nue: [suika, aya], tanuki-leaf: [patchouli]}}
    south: {character: yuuka}
    west: {character: tenshi}
steps:
  - play: {player: north, card: shoot, target: east}
expect:
  verdict: resolved
  cites: [recruit.defeat, life.defeat]
  assumed: [defeated-extras]
  state:
    unused: [cirno, suika, aya, patchouli]
    players:
      east: {defeated: true, extras: {nue: [], tanuki-leaf: []}}
reviewed: {attack.hit: gscmvh, card.shoot: uxegzw, card.tanuki-leaf: zrlnrc, character.nue: txomkd,
    extra.dismiss: kqrauf, extra.grant: ehscoy, extra.independent: bdykbs, extra.no-discard: lxgutp,
    extra.one-character: qemllc, extra.sources: ftpiyj, life.defeat: bwfmal, life.draw: yhpxmx,
    life.zero: pqdrki, limit.danmaku: zrnijx, recruit.defeat: ckrfsn, role.winning: jnzvlt,
    table.distance: khoqps, table.draw: neriqu, table.range: ycyanr, turn.main: qemlwi}
