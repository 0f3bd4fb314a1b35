game: rising-sun
question: What does Form of the Dragon add to two Spring tokens?
answer: "1 VP each, for 4 in all."
rules: [card.form-of-the-dragon]
standing: second-hand
source: card-list
setup:
  honor: [koi, lotus, turtle]
  season: autumn
  clans:
    koi: {cards: [form-of-the-dragon], tokens: {spring: [edo, oshu]}}
steps:
  - next-season
expect:
  verdict: resolved
  cites: [card.form-of-the-dragon]
  state:
    clans:
      koi: {vp: 4}
reviewed: {card.form-of-the-dragon: yedvcp, season.cleanup: rttfqj, tea.ceremony: dwbycd,
  war.start: zzixue, winter.scoring: kbhxgj, winter.sets: ogaxek, winter.tokens: hoorrd,
  winter.winner: ucqcfl}
