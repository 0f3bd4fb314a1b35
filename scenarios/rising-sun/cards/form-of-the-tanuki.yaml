game: rising-sun
question: What does Form of the Tanuki score for Koi here?
answer: "2 VP each for Virtues and Winter Upgrades, its own type."
rules: [card.form-of-the-tanuki]
standing: second-hand
source: card-list
setup:
  honor: [koi, lotus, turtle]
  season: autumn
  clans:
    koi: {cards: [form-of-the-tanuki, courage, respect]}
steps:
  - next-season
expect:
  verdict: resolved
  cites: [card.form-of-the-tanuki]
  state:
    clans:
      koi: {vp: 4}
reviewed: {card.form-of-the-tanuki: hmanpc, season.cleanup: rttfqj, tea.ceremony: dwbycd,
  war.start: zzixue, winter.scoring: kbhxgj, winter.winner: ucqcfl}
