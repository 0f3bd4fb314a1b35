game: danmaku
question: Can the checker shuffle for me?
answer: >-
  Yes. Leave out the cards drawn, and the shuffle number decides them. With 2016, Nue draws
  Sumireko and Miko, then Utsuho and Yuugi. A shared link gives everyone the same draw.
rules: [table.fragment]
standing: editorial
setup:
  seed: 2016
  players:
    north: {character: nue}
    east: {character: remilia}
    south: {character: yuuka}
    west: {character: tenshi}
steps:
  - start-game: {recruits: [{keep: sumireko}, {keep: utsuho}]}
expect:
  verdict: resolved
  cites: [extra.recruit]
  state:
    players:
      north: {extras: {nue: [sumireko, utsuho]}}
reviewed: {character.nue: txomkd, extra.grant: ehscoy, extra.one-character: qemllc, extra.recruit:
    cohplg, extra.sources: ftpiyj, recruit.public: sqvgpt, recruit.two: kuzucb, table.fragment:
    cqydod, table.seats: wtzrqa, table.start: qyxuzc}
