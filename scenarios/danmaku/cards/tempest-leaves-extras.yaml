game: danmaku
question: Does Tempest touch my Extra Characters?
answer: >-
  No. It replaces hand cards only.
rules: [card.tempest]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: remilia, hand: [tempest]}
    east: {character: yuuka, hand: [bomb], items: [tanuki-leaf], extras: {tanuki-leaf: [suika]}}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: tempest}
expect:
  verdict: resolved
  cites: [card.tempest]
  state:
    players:
      east: {hand: [unknown, unknown, unknown], extras: {tanuki-leaf: [suika]}}
reviewed: {card.tanuki-leaf: zrlnrc, card.tempest: rlcjec, extra.grant: ehscoy, extra.one-character:
    qemllc, extra.sources: ftpiyj, table.draw: neriqu, turn.main: qemlwi}
