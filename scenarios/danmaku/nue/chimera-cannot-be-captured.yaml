game: danmaku
question: Can Capture Spell Card use Danmaku Chimera?
answer: >-
  No. No other player can use it.
rules: [character.nue]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: remilia, hand: [capture-spell-card]}
    east: {character: nue, extras: {nue: [suika, aya]}}
    south: {character: yuuka}
    west: {character: tenshi}
steps:
  - play: {player: north, card: capture-spell-card, target: east}
expect:
  verdict: illegal
  step: 1
  cites: [character.nue]
reviewed: {card.capture-spell-card: btawlw, character.nue: txomkd, extra.grant: ehscoy,
    extra.one-character: qemllc, extra.sources: ftpiyj}
