game: danmaku
question: Can I recruit a character whom another player already has as an Extra?
answer: >-
  No. You draw only from the unused Character cards.
rules: [extra.recruit]
standing: editorial
source: announcement
setup:
  players:
    north: {character: remilia, hand: [tanuki-leaf]}
    east: {character: ran, extras: {ran: [sakuya]}}
    south: {character: yuuka}
    west: {character: tenshi}
steps:
  - play: {player: north, card: tanuki-leaf, recruits: [{draw: [sakuya, cirno], keep: sakuya}]}
expect:
  verdict: illegal
  step: 1
  cites: [extra.recruit, extra.one-character]
reviewed: {card.tanuki-leaf: zrlnrc, character.ran: dfmimm, extra.grant: ehscoy, extra.one-character:
    qemllc, extra.recruit: cohplg, extra.sources: ftpiyj, recruit.pile: ijjisx}
