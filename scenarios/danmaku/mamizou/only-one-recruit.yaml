game: danmaku
question: Can Mamizou's Ability recruit a second character on a later turn?
answer: >-
  Not while it still has the first. Recruits from other sources do not stop it.
rules: [character.mamizou]
standing: second-hand
source: card-faces
setup:
  players:
    north: {character: mamizou, hand: [graze], extras: {mamizou: [suika]}}
    east: {character: remilia}
    south: {character: yuuka}
    west: {character: tenshi}
steps:
  - use-ability: {player: north, ability: mamizou, discard: [graze]}
expect:
  verdict: illegal
  step: 1
  cites: [character.mamizou]
reviewed: {ability.use: ujlqhp, character.mamizou: dhlgyb, extra.grant: ehscoy, extra.independent:
    bdykbs, extra.one-character: qemllc, extra.recruit: cohplg, extra.sources: ftpiyj}
