game: danmaku
question: No Character card is unused. Can I still play Tanuki Leaf?
answer: >-
  Yes, by this site's ruling. It enters play and recruits nobody.
rules: [recruit.short-pile]
standing: editorial
setup:
  unused: []
  players:
    north: {character: remilia, hand: [tanuki-leaf]}
    east: {character: yuuka}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: tanuki-leaf}
expect:
  verdict: resolved
  cites: [recruit.short-pile]
  assumed: [empty-pile]
  state:
    players:
      north: {items: [tanuki-leaf], extras: {tanuki-leaf: []}}
reviewed: {card.tanuki-leaf: zrlnrc, extra.recruit: cohplg, recruit.short-pile: vbwbtu, turn.main:
    qemlwi}
