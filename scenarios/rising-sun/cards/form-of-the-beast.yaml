game: rising-sun
question: What does Form of the Beast score for Koi here?
answer: "3 VP for each of its two monsters, one of them in reserve."
rules: [card.form-of-the-beast]
standing: second-hand
source: card-list
setup:
  honor: [koi, lotus, turtle]
  season: autumn
  war: []
  provinces:
    edo: {koi: [komainu]}
  clans:
    koi: {cards: [form-of-the-beast, yurei]}
steps:
  - next-season
expect:
  verdict: resolved
  cites: [card.form-of-the-beast]
  state:
    clans:
      koi: {vp: 6}
reviewed: {card.form-of-the-beast: kjsdmr, season.cleanup: rttfqj, tea.ceremony: dwbycd,
  war.start: zzixue, winter.scoring: kbhxgj, winter.winner: ucqcfl}
