game: danmaku
question: Who picks the recruit?
answer: >-
  The recruiting player does, from the two cards drawn.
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
  - play: {player: north, card: tanuki-leaf}
expect: {verdict: needs-choice, step: 1}
reviewed: {card.tanuki-leaf: zrlnrc, extra.recruit: cohplg}
