game: danmaku
question: I used my recruit Aya's cancel, dismissed her and recruited her again. Can I cancel again this turn?
answer: >-
  No, by this site's ruling. The use is counted for you, not for the card.
rules: [recruit.afterwards]
standing: editorial
setup:
  unused: []
  players:
    north: {character: sakuya, hand: [shoot, borrow, offering, shoot]}
    east: {character: yuuka, hand: [shoot, shoot], items: [tanuki-leaf], extras: {tanuki-leaf: [aya]}}
    south: {character: remilia}
    west: {character: tenshi}
steps:
  - play: {player: north, card: shoot, target: east}
  - use-ability: {player: east, ability: aya}
  - play: {player: north, card: borrow}
  - play: {player: north, card: offering, target: east}
  - play: {player: north, card: shoot, target: east}
  - use-ability: {player: east, ability: aya}
expect:
  verdict: illegal
  step: 6
  cites: [recruit.afterwards]
  assumed: [after-dismissal]
  state:
    players:
      east: {extras: {tanuki-leaf: [aya]}, life: 3}
reviewed: {ability.use: ujlqhp, attack.hit: gscmvh, card.borrow: qimvwy, card.offering: bwkhlz,
    card.shoot: uxegzw, card.tanuki-leaf: zrlnrc, character.aya: ofyfrs, character.sakuya: zbpupu,
    extra.dismiss: kqrauf, extra.grant: ehscoy, extra.independent: bdykbs, extra.no-discard: lxgutp,
    extra.one-character: qemllc, extra.recruit: cohplg, extra.sources: ftpiyj, life.draw: yhpxmx,
    limit.danmaku: zrnijx, recruit.afterwards: fhbinr, recruit.pile: ijjisx, recruit.short-pile:
    vbwbtu, recruit.transfer: qkzgir, table.distance: khoqps, table.draw: neriqu, table.range:
    ycyanr, timing.cancel: tavtdq, turn.main: qemlwi}
