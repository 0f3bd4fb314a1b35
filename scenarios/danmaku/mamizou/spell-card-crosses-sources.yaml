game: danmaku
question: Can Mamizou's Spell Card swap the recruit of another source?
answer: >-
  Yes. It is the one exception to [[extra.independent]]. The newcomer belongs to the same source
  as the one she replaces.
rules: [character.mamizou]
standing: second-hand
source: card-faces
setup:
  players:
    north: {character: mamizou, hand: [spiritual-attack], items: [tanuki-leaf], extras: {tanuki-leaf: [aya]}}
    east: {character: remilia}
    south: {character: yuuka}
    west: {character: tenshi}
steps:
  - play:
      player: north
      card: spiritual-attack
      spell: mamizou
      dismiss: [aya]
      recruits: [{draw: [suika, iku], keep: suika}]
      attack: south
expect:
  verdict: resolved
  cites: [extra.dismiss, extra.recruit]
  state:
    players:
      north: {extras: {tanuki-leaf: [suika], mamizou: []}, hand: [unknown]}
      south: {life: 3}
reviewed: {attack.hit: gscmvh, card.spiritual-attack: xjnxzf, card.tanuki-leaf: zrlnrc,
    character.mamizou: dhlgyb, character.suika: ghdqmz, extra.dismiss: kqrauf, extra.grant: ehscoy,
    extra.independent: bdykbs, extra.no-discard: lxgutp, extra.one-character: qemllc, extra.recruit:
    cohplg, extra.sources: ftpiyj, life.draw: yhpxmx, limit.spell: oimxxa, recruit.public: sqvgpt,
    spell.activate: hxqjwr, table.distance: khoqps, table.draw: neriqu, table.range: ycyanr}
