game: rising-sun
question: What does Form of the Kitsune score for Koi here?
answer: "3 VP for each of its two strongholds on the map."
rules: [card.form-of-the-kitsune]
standing: second-hand
source: card-list
setup:
  honor: [koi, lotus, turtle]
  season: autumn
  war: []
  provinces:
    edo: {koi: [stronghold, stronghold]}
  clans:
    koi: {cards: [form-of-the-kitsune]}
steps:
  - next-season
expect:
  verdict: resolved
  cites: [card.form-of-the-kitsune]
  state:
    clans:
      koi: {vp: 6}
reviewed: {card.form-of-the-kitsune: txiubb, season.cleanup: rttfqj, tea.ceremony: dwbycd,
  war.start: zzixue, winter.scoring: kbhxgj, winter.winner: ucqcfl}
