game: danmaku
question: Nue has Tanuki Leaf. When her Ability dismisses, does the Leaf's recruit go too?
answer: >-
  No. Her Ability dismisses only the two that it recruited.
rules: [extra.independent]
standing: official
source: announcement
setup:
  players:
    north: {character: remilia, hand: [shoot]}
    east: {character: nue, items: [tanuki-leaf], extras: {nue: [suika, aya], tanuki-leaf: [patchouli]}}
    south: {character: yuuka}
    west: {character: tenshi}
steps:
  - play: {player: north, card: shoot, target: east}
  - end-turn:
      recruits: [{draw: [cirno, iku], keep: cirno}, {draw: [sakuya, futo], keep: sakuya}]
expect:
  verdict: resolved
  cites: [extra.independent, extra.dismiss]
  state:
    players:
      east: {extras: {nue: [cirno, sakuya], tanuki-leaf: [patchouli]}}
reviewed: {attack.hit: gscmvh, card.shoot: uxegzw, card.tanuki-leaf: zrlnrc, character.nue: txomkd,
    extra.dismiss: kqrauf, extra.grant: ehscoy, extra.independent: bdykbs, extra.no-discard: lxgutp,
    extra.one-character: qemllc, extra.recruit: cohplg, extra.sources: ftpiyj, life.draw: yhpxmx,
    limit.danmaku: zrnijx, recruit.public: sqvgpt, recruit.two: kuzucb, table.distance: khoqps,
    table.draw: neriqu, table.range: ycyanr, turn.incident: wpsplf, turn.main: qemlwi, turn.round:
    umjgjp, turn.steps: tungab}
