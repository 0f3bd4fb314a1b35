game: danmaku
question: The pile is empty and I take a Tanuki Leaf. Is there anyone to recruit?
answer: >-
  Yes, by this site's ruling. The old holder dismisses first, which puts one card in the pile.
rules: [recruit.transfer]
standing: editorial
setup:
  unused: []
  players:
    north: {character: remilia, hand: [borrow]}
    east: {character: yuuka, items: [tanuki-leaf], extras: {tanuki-leaf: [sakuya]}}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: borrow}
expect:
  verdict: resolved
  cites: [recruit.transfer]
  assumed: [transfer-order]
  state:
    players:
      north: {extras: {tanuki-leaf: [sakuya]}}
reviewed: {card.borrow: qimvwy, card.tanuki-leaf: zrlnrc, extra.dismiss: kqrauf, extra.grant: ehscoy,
  extra.independent: bdykbs, extra.no-discard: lxgutp, extra.one-character: qemllc, extra.recruit:
    cohplg, extra.sources: ftpiyj, recruit.pile: ijjisx, recruit.short-pile: vbwbtu,
    recruit.transfer: qkzgir, turn.main: qemlwi}
