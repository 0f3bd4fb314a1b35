game: danmaku
question: I have Tanuki Leaf and play Stopwatch. Can I keep both?
answer: >-
  No. Both are Artifacts, so you choose one to discard. If that is the Leaf, its recruit is
  dismissed.
rules: [limit.items]
standing: second-hand
source: card-faq
setup:
  players:
    north: {character: remilia, hand: [stopwatch], items: [tanuki-leaf], extras: {tanuki-leaf: [suika]}}
    east: {character: yuuka}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: stopwatch}
expect:
  verdict: needs-choice
  step: 1
  cites: [limit.items]
reviewed: {card.tanuki-leaf: zrlnrc, extra.grant: ehscoy, extra.one-character: qemllc, extra.sources:
    ftpiyj, limit.items: mekpof}
