game: danmaku
question: Can Danmaku Chimera dismiss the Leaf's recruit, so that Nue keeps three of her own?
answer: >-
  No. It dismisses only her Ability's recruits. The preview card did not say so.
rules: [extra.independent]
standing: editorial
source: card-list
setup:
  players:
    north: {character: nue, hand: [spiritual-attack], items: [tanuki-leaf], extras: {nue: [suika, aya], tanuki-leaf: [marisa]}}
    east: {character: remilia}
    south: {character: yuuka}
    west: {character: tenshi}
steps:
  - play:
      player: north
      card: spiritual-attack
      spell: nue
      recruits: [{draw: [cirno, iku], keep: iku}, {draw: [patchouli, futo], keep: patchouli}]
      dismiss: [aya, marisa]
expect:
  verdict: illegal
  step: 1
  cites: [extra.independent]
  assumed: [nue-wording]
reviewed: {card.spiritual-attack: xjnxzf, card.tanuki-leaf: zrlnrc, character.nue: txomkd,
    extra.dismiss: kqrauf, extra.grant: ehscoy, extra.independent: bdykbs, extra.one-character:
    qemllc, extra.sources: ftpiyj}
