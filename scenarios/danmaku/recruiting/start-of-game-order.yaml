game: danmaku
question: Nue and Ran both recruit as the game starts. Who goes first?
answer: >-
  Whoever comes first in turn order from the Heroine, by this site's ruling. Here that is Ran.
rules: [table.start]
standing: editorial
setup:
  turn: east
  players:
    north: {character: nue}
    east: {character: yuuka, role: heroine}
    south: {character: ran}
    west: {character: remilia}
steps:
  - start-game:
      recruits: [{draw: [marisa, aya], keep: marisa}, {draw: [suika, iku], keep: suika}, {draw: [keine, futo], keep: futo}]
expect:
  verdict: resolved
  cites: [table.start]
  assumed: [start-order]
  state:
    players:
      north: {extras: {nue: [suika, futo]}}
      south: {extras: {ran: [marisa]}}
reviewed: {character.nue: txomkd, character.ran: dfmimm, extra.grant: ehscoy, extra.one-character:
    qemllc, extra.recruit: cohplg, extra.sources: ftpiyj, recruit.public: sqvgpt, recruit.two:
    kuzucb, table.seats: wtzrqa, table.start: qyxuzc}
