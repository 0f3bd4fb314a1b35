game: rising-sun
question: What does Form of the Kindred score for Koi here?
answer: "3 VP for Autumn's alliance. Winter does not count as another season."
rules: [card.form-of-the-kindred]
standing: second-hand
source: faq-2
setup:
  honor: [koi, lotus, turtle]
  season: autumn
  alliances: [[koi, lotus]]
  clans:
    koi: {cards: [form-of-the-kindred]}
steps:
  - next-season
expect:
  verdict: resolved
  cites: [card.form-of-the-kindred]
  state:
    clans:
      koi: {vp: 3}
reviewed: {card.form-of-the-kindred: menpfm, season.cleanup: rttfqj, tea.ceremony: dwbycd,
  war.start: zzixue, winter.scoring: kbhxgj, winter.winner: ucqcfl}
