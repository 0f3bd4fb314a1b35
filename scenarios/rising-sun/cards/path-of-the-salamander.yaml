game: rising-sun
question: What does Path of the Salamander do as Summer begins?
answer: It adds 3 coins to your income, and costs a step of honor.
rules: [card.path-of-the-salamander]
standing: second-hand
source: card-list
setup:
  honor: [koi, lotus, turtle]
  clans:
    koi: {cards: [path-of-the-salamander]}
steps:
  - next-season
expect:
  verdict: resolved
  cites: [card.path-of-the-salamander]
  state:
    honor: [lotus, koi, turtle]
    clans:
      koi: {coins: 8}
reviewed: {card.path-of-the-salamander: wntqsd, honor.change: fuwdkk, season.cleanup: rttfqj,
  season.income: qepuvv, tea.ceremony: dwbycd, war.provinces: rfsnur, war.start: zzixue}
