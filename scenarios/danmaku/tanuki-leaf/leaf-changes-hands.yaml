game: danmaku
question: Someone takes Nue's Tanuki Leaf. Which Extra Characters does she lose, and can the taker draw one of them?
answer: >-
  She loses only the Leaf's recruit, and keeps the two from her Ability. By this site's ruling she
  dismisses before the taker recruits, so the taker can draw that same card.
rules: [extra.independent]
standing: editorial
setup:
  unused: [cirno, aya]
  players:
    north: {character: remilia, hand: [borrow]}
    east: {character: nue, items: [tanuki-leaf], extras: {nue: [yuuka, reimu], tanuki-leaf: [sakuya]}}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play:
      player: north
      card: borrow
      target: east
      item: tanuki-leaf
      recruits: [{draw: [sakuya, cirno], keep: sakuya}]
expect:
  verdict: resolved
  cites: [extra.dismiss, extra.independent, extra.recruit]
  assumed: [transfer-order]
  state:
    unused: [cirno, aya]
    players:
      north: {extras: {tanuki-leaf: [sakuya]}, abilities: [remilia, sakuya], spells: [remilia, sakuya], danmaku-limit: 3}
      east: {extras: {nue: [yuuka, reimu], tanuki-leaf: []}, abilities: [nue, yuuka, reimu], spells: [nue], danmaku-limit: 1}
reviewed: {card.borrow: qimvwy, card.tanuki-leaf: zrlnrc, character.nue: txomkd, extra.dismiss:
    kqrauf, extra.grant: ehscoy, extra.independent: bdykbs, extra.no-discard: lxgutp,
    extra.one-character: qemllc, extra.recruit: cohplg, extra.sources: ftpiyj, recruit.pile: ijjisx,
    recruit.public: sqvgpt, recruit.transfer: qkzgir, turn.main: qemlwi}
