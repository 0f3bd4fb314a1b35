game: danmaku
question: I “Borrow” a Tanuki Leaf but will keep my Stopwatch. Do I still recruit?
answer: >-
  Yes, by this site's ruling. You draw two and keep one, and dismiss her as the Leaf goes.
rules: [recruit.fleeting-leaf]
standing: editorial
setup:
  players:
    north: {character: remilia, hand: [borrow], items: [stopwatch]}
    east: {character: yuuka, items: [tanuki-leaf], extras: {tanuki-leaf: [sakuya]}}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: borrow, target: east, item: tanuki-leaf, discard: [tanuki-leaf]}
expect:
  verdict: needs-choice
  step: 1
  cites: [extra.recruit]
  assumed: [second-artifact]
reviewed: {card.tanuki-leaf: zrlnrc, extra.grant: ehscoy, extra.one-character: qemllc, extra.recruit:
    cohplg, extra.sources: ftpiyj, recruit.fleeting-leaf: mwzczl, recruit.transfer: qkzgir}
