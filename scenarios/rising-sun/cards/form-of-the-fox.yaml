game: rising-sun
question: What does Form of the Fox score for Koi here?
answer: "3 VP for Edo, where it has exactly one figure."
rules: [card.form-of-the-fox]
standing: second-hand
source: card-list
setup:
  honor: [koi, lotus, turtle]
  season: autumn
  war: []
  provinces:
    edo: {koi: [bushi, stronghold]}
    kyoto: {koi: [bushi, bushi]}
  clans:
    koi: {cards: [form-of-the-fox]}
steps:
  - next-season
expect:
  verdict: resolved
  cites: [card.form-of-the-fox]
  state:
    clans:
      koi: {vp: 3}
reviewed: {card.form-of-the-fox: ulkbnd, season.cleanup: rttfqj, tea.ceremony: dwbycd,
  war.start: zzixue, winter.scoring: kbhxgj, winter.winner: ucqcfl}
