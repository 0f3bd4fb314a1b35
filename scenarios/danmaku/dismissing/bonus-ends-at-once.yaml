game: danmaku
question: I have played one Danmaku card, and then lose the Leaf that gave me Sakuya. Can I play a second?
answer: >-
  No. Her +2 ends as she is dismissed, and your one card for the round is spent.
rules: [extra.dismiss]
standing: second-hand
source: symbols
setup:
  players:
    north: {character: remilia, hand: [shoot, shoot, mini-hakkero], items: [tanuki-leaf], extras: {tanuki-leaf: [sakuya]}}
    east: {character: yuuka}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: shoot, target: east}
  - play: {player: north, card: mini-hakkero, discard: [tanuki-leaf]}
  - play: {player: north, card: shoot, target: east}
expect:
  verdict: illegal
  step: 3
  cites: [extra.dismiss, limit.danmaku]
  state:
    players:
      north: {danmaku-limit: 1, items: [mini-hakkero]}
reviewed: {attack.hit: gscmvh, card.mini-hakkero: ktsjgx, card.shoot: uxegzw, card.tanuki-leaf:
    zrlnrc, character.sakuya: zbpupu, extra.dismiss: kqrauf, extra.grant: ehscoy, extra.independent:
    bdykbs, extra.no-discard: lxgutp, extra.one-character: qemllc, extra.sources: ftpiyj, life.draw:
    yhpxmx, limit.danmaku: zrnijx, limit.items: mekpof, table.distance: khoqps, table.draw: neriqu,
    table.range: ycyanr, turn.main: qemlwi, turn.round: umjgjp}
