game: danmaku
question: Can Koishi copy Nue, Mamizou or Ran?
answer: >-
  No. She cannot copy an Ability that recruits.
rules: [character.koishi]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: koishi}
    east: {character: mamizou}
    south: {character: remilia}
    west: {character: yuuka}
steps:
  - use-ability: {player: north, ability: koishi, target: east}
expect:
  verdict: illegal
  step: 1
  cites: [character.koishi]
reviewed: {ability.use: ujlqhp, character.koishi: llktgw, extra.not-chosen: jvvojn, extra.sources:
    ftpiyj}
