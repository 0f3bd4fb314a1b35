game: danmaku
question: Can Purification remove Tanuki Leaf and attack too?
answer: >-
  No, it does one or the other. Removing the Leaf dismisses its recruit.
rules: [card.purification]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: remilia, hand: [purification]}
    east: {character: yuuka, items: [tanuki-leaf], extras: {tanuki-leaf: [suika]}}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: purification, target: east, item: tanuki-leaf}
expect:
  verdict: resolved
  cites: [card.purification]
  state:
    players:
      east: {life: 4, items: [], extras: {tanuki-leaf: []}}
reviewed: {card.purification: eluekf, card.tanuki-leaf: zrlnrc, extra.dismiss: kqrauf, extra.grant:
    ehscoy, extra.independent: bdykbs, extra.no-discard: lxgutp, extra.one-character: qemllc,
    extra.sources: ftpiyj, turn.main: qemlwi}
