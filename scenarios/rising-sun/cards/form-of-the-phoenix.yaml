game: rising-sun
question: What does Form of the Phoenix score for Koi here?
answer: "3 VP for each of its two different Virtues."
rules: [card.form-of-the-phoenix]
standing: second-hand
source: card-list
setup:
  honor: [koi, lotus, turtle]
  season: autumn
  clans:
    koi: {cards: [form-of-the-phoenix, courage, courage, respect]}
steps:
  - next-season
expect:
  verdict: resolved
  cites: [card.form-of-the-phoenix]
  state:
    clans:
      koi: {vp: 6}
reviewed: {card.form-of-the-phoenix: tfzblg, season.cleanup: rttfqj, tea.ceremony: dwbycd,
  war.start: zzixue, winter.scoring: kbhxgj, winter.winner: ucqcfl}
