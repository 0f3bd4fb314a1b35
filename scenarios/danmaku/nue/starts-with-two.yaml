game: danmaku
question: Nue recruits two. Can the card that she puts back first come up again for the second?
answer: >-
  Yes, by this site's ruling. She makes two whole recruits, one after the other.
rules: [recruit.two]
standing: editorial
setup:
  unused: [aya, cirno, suika]
  players:
    north: {character: nue}
    east: {character: remilia}
    south: {character: yuuka}
    west: {character: tenshi}
steps:
  - start-game:
      recruits: [{draw: [aya, cirno], keep: aya}, {draw: [cirno, suika], keep: cirno}]
expect:
  verdict: resolved
  cites: [recruit.two]
  assumed: [recruit-two]
  state:
    unused: [suika]
    players:
      north: {abilities: [nue, aya, cirno], spells: [nue]}
reviewed: {character.nue: txomkd, extra.grant: ehscoy, extra.one-character: qemllc, extra.recruit:
    cohplg, extra.sources: ftpiyj, recruit.public: sqvgpt, recruit.two: kuzucb, table.seats: wtzrqa,
    table.start: qyxuzc}
