game: danmaku
question: Can Nue have Tag Team and Tanuki Leaf too?
answer: >-
  Yes, the publisher says that sources combine. By the cards, she then has four Extra Characters:
  all four Abilities, and the Spell Cards of the two that did not come from her Ability.
rules: [extra.sources]
standing: second-hand
source: card-faces
setup:
  players:
    north: {character: nue, role: tag-team, hand: [tanuki-leaf], extras: {nue: [aya, kanako], tag-team: [sakuya]}}
    east: {character: remilia}
    south: {character: tenshi, defeated: true}
    west: {character: yuuka}
steps:
  - play:
      player: north
      card: tanuki-leaf
      recruits: [{draw: [patchouli, cirno], keep: patchouli}]
expect:
  verdict: resolved
  cites: [extra.sources, extra.independent]
  state:
    players:
      north: {abilities: [nue, aya, kanako, sakuya, patchouli], spells: [nue, sakuya, patchouli]}
reviewed: {card.tanuki-leaf: zrlnrc, character.nue: txomkd, extra.grant: ehscoy, extra.independent:
    bdykbs, extra.one-character: qemllc, extra.recruit: cohplg, extra.sources: ftpiyj,
    recruit.public: sqvgpt, role.tag-team: kznygf, turn.main: qemlwi}
