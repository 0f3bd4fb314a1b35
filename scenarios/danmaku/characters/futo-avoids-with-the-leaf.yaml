game: danmaku
question: My Tanuki Leaf gave me Futo. Can I discard that Leaf for her Ability?
answer: >-
  Yes. The attack is avoided, and Futo is dismissed as the Leaf goes.
rules: [character.futo]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: remilia, hand: [shoot]}
    east: {character: yuuka, items: [tanuki-leaf], extras: {tanuki-leaf: [futo]}}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: shoot, target: east}
  - use-ability: {player: east, ability: futo, discard: [tanuki-leaf]}
expect:
  verdict: resolved
  cites: [character.futo, extra.dismiss]
  state:
    players:
      east: {life: 4, items: [], extras: {tanuki-leaf: []}}
reviewed: {ability.use: ujlqhp, attack.avoid: nzmhpp, attack.hit: gscmvh, card.shoot: uxegzw,
    card.tanuki-leaf: zrlnrc, character.futo: fsemhd, extra.dismiss: kqrauf, extra.grant: ehscoy,
    extra.independent: bdykbs, extra.no-discard: lxgutp, extra.one-character: qemllc, extra.sources:
    ftpiyj, limit.danmaku: zrnijx, table.distance: khoqps, table.range: ycyanr, turn.main: qemlwi}
