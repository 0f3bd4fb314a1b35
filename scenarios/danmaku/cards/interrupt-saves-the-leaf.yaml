game: danmaku
question: Can Interrupt stop a “Borrow” of my Tanuki Leaf?
answer: >-
  Yes. “Borrow” is an Action card. You keep the Leaf and its recruit.
rules: [card.interrupt]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: remilia, hand: [borrow]}
    east:
      character: yuuka
      hand: [interrupt]
      items: [tanuki-leaf]
      extras: {tanuki-leaf: [suika]}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: borrow, target: east, item: tanuki-leaf}
  - play: {player: east, card: interrupt}
expect:
  verdict: resolved
  cites: [card.interrupt]
  state:
    players:
      east: {items: [tanuki-leaf], extras: {tanuki-leaf: [suika]}}
reviewed: {card.borrow: qimvwy, card.interrupt: tkiinf, card.tanuki-leaf: zrlnrc, extra.grant:
    ehscoy, extra.one-character: qemllc, extra.sources: ftpiyj, timing.cancel: tavtdq,
    timing.reaction: boxvmd, turn.main: qemlwi}
