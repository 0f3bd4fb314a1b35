game: danmaku
question: With Danmaku Chimera, must Nue dismiss the two that she had before?
answer: >-
  No. She recruits two, and then dismisses any two of the four.
rules: [character.nue]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: nue, hand: [spiritual-attack], extras: {nue: [suika, aya]}}
    east: {character: remilia}
    south: {character: yuuka}
    west: {character: tenshi}
steps:
  - play:
      player: north
      card: spiritual-attack
      recruits: [{draw: [cirno, iku], keep: iku}, {draw: [patchouli, futo], keep: patchouli}]
      dismiss: [aya, iku]
      attack: south
expect:
  verdict: resolved
  cites: [extra.recruit, extra.dismiss]
  state:
    players:
      north: {extras: {nue: [suika, patchouli]}, activated: [nue]}
      south: {life: 3}
reviewed: {attack.hit: gscmvh, card.spiritual-attack: xjnxzf, character.nue: txomkd, character.suika:
    ghdqmz, extra.dismiss: kqrauf, extra.grant: ehscoy, extra.independent: bdykbs, extra.no-discard:
    lxgutp, extra.one-character: qemllc, extra.recruit: cohplg, extra.sources: ftpiyj, life.draw:
    yhpxmx, limit.spell: oimxxa, recruit.public: sqvgpt, recruit.two: kuzucb, spell.activate: hxqjwr,
  table.distance: khoqps, table.draw: neriqu, table.range: ycyanr}
