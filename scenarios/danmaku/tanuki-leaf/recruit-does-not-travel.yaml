game: danmaku
question: I “Borrow” a Tanuki Leaf. Do I get its recruit?
answer: >-
  No. The old holder dismisses her, and you recruit for yourself.
rules: [card.tanuki-leaf]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: remilia, hand: [borrow]}
    east: {character: yuuka, items: [tanuki-leaf], extras: {tanuki-leaf: [sakuya]}}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play:
      player: north
      card: borrow
      target: east
      item: tanuki-leaf
      recruits: [{draw: [aya, cirno], keep: aya}]
expect:
  verdict: resolved
  cites: [extra.dismiss, extra.recruit]
  state:
    players:
      north: {extras: {tanuki-leaf: [aya]}, danmaku-limit: 1}
      east: {items: [], abilities: [yuuka]}
reviewed: {card.borrow: qimvwy, card.tanuki-leaf: zrlnrc, extra.dismiss: kqrauf, extra.grant: ehscoy,
  extra.independent: bdykbs, extra.no-discard: lxgutp, extra.one-character: qemllc, extra.recruit:
    cohplg, extra.sources: ftpiyj, recruit.public: sqvgpt, recruit.transfer: qkzgir, turn.main:
    qemlwi}
