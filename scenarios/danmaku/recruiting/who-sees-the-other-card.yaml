game: danmaku
question: Nue put Aya back, and then Ran drew her. Had the other players seen that Aya went back?
answer: >-
  No, by this site's ruling. Only the card that is kept is shown. See the outcome as another seat
  to compare.
rules: [recruit.public]
standing: editorial
setup:
  players:
    north: {character: nue}
    east: {character: ran}
    south: {character: remilia}
    west: {character: yuuka}
steps:
  - start-game:
      recruits: [{draw: [suika, aya], keep: suika}, {draw: [kanako, iku], keep: kanako}, {draw: [aya, marisa], keep: marisa}]
expect:
  verdict: resolved
  cites: [recruit.public]
  assumed: [rejected-card]
  state:
    players:
      east: {extras: {ran: [marisa]}}
reviewed: {character.nue: txomkd, character.ran: dfmimm, extra.grant: ehscoy, extra.one-character:
    qemllc, extra.recruit: cohplg, extra.sources: ftpiyj, recruit.public: sqvgpt, recruit.two:
    kuzucb, table.seats: wtzrqa, table.start: qyxuzc}
