game: rising-sun
question: What does Form of the Demon score for Koi here?
answer: "3 VP for its one Oni, although that is in reserve."
rules: [card.form-of-the-demon]
standing: second-hand
source: card-list
setup:
  honor: [koi, lotus, turtle]
  season: autumn
  clans:
    koi: {cards: [form-of-the-demon, oni-of-skulls, yurei]}
steps:
  - next-season
expect:
  verdict: resolved
  cites: [card.form-of-the-demon]
  state:
    clans:
      koi: {vp: 3}
reviewed: {card.form-of-the-demon: vdnbxj, season.cleanup: rttfqj, tea.ceremony: dwbycd,
  war.start: zzixue, winter.scoring: kbhxgj, winter.winner: ucqcfl}
