game: danmaku
question: Can I recruit a defeated player's Character?
answer: >-
  No, by this site's ruling. Cards such as [[card.capture-spell-card]] can still choose her, so
  she stays at her seat.
rules: [recruit.pile]
standing: editorial
setup:
  players:
    north: {character: remilia, hand: [tanuki-leaf]}
    east: {character: yuuka}
    south: {character: suika, defeated: true}
    west: {character: tenshi}
steps:
  - play: {player: north, card: tanuki-leaf, recruits: [{draw: [suika, cirno], keep: suika}]}
expect:
  verdict: illegal
  step: 1
  cites: [recruit.pile]
  assumed: [defeated-character]
reviewed: {card.capture-spell-card: btawlw, card.tanuki-leaf: zrlnrc, extra.one-character: qemllc,
    extra.recruit: cohplg, recruit.pile: ijjisx}
