game: danmaku
question: Can Koishi copy the Ability of someone's Extra Character?
answer: >-
  No. She chooses a player's Character.
rules: [extra.not-chosen]
standing: second-hand
source: announcement
setup:
  players:
    north: {character: koishi}
    east: {character: yuuka, items: [tanuki-leaf], extras: {tanuki-leaf: [sakuya]}}
    south: {character: remilia}
    west: {character: tenshi}
steps:
  - use-ability: {player: north, ability: koishi, target: east, character: sakuya}
expect:
  verdict: illegal
  step: 1
  cites: [extra.not-chosen]
reviewed: {ability.use: ujlqhp, card.tanuki-leaf: zrlnrc, character.koishi: llktgw, extra.grant:
    ehscoy, extra.not-chosen: jvvojn, extra.one-character: qemllc, extra.sources: ftpiyj}
