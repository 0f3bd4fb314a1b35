game: rising-sun
question: I hold all three tokens of one province. Is that a set?
answer: No. They score 1, 2 and 3 VP, but a set needs different provinces.
rules: [winter.tokens, winter.scoring]
standing: official
source: rulebook
setup:
  honor: [koi, lotus, turtle]
  season: autumn
  clans:
    koi:
      tokens: {spring: [edo], summer: [edo], autumn: [edo]}
steps:
  - next-season
expect:
  verdict: resolved
  cites: [winter.tokens, winter.scoring]
  state:
    clans:
      koi: {vp: 6}
reviewed: {season.cleanup: rttfqj, tea.ceremony: dwbycd, war.start: zzixue, winter.scoring: kbhxgj,
  winter.sets: ogaxek, winter.tokens: hoorrd, winter.winner: ucqcfl}
