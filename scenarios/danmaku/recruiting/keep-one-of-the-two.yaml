game: danmaku
question: Can I search the pile for the character that I want?
answer: >-
  No. You keep one of the two cards that you drew.
rules: [extra.recruit]
standing: official
source: announcement
setup:
  players:
    north: {character: remilia, hand: [tanuki-leaf]}
    east: {character: yuuka}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: tanuki-leaf, recruits: [{draw: [aya, cirno], keep: sakuya}]}
expect:
  verdict: illegal
  step: 1
  cites: [extra.recruit]
  state:
    players:
      north: {hand: [tanuki-leaf], items: []}
reviewed: {card.tanuki-leaf: zrlnrc, extra.recruit: cohplg}
