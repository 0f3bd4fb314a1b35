game: rising-sun
question: What do I start the next season with?
answer: Your income, and 1 coin for each hostage that you send home. Old coins and ronin are gone.
rules: [season.hostages, season.income]
standing: second-hand
source: summary
setup:
  honor: [koi, lotus, turtle]
  clans:
    lotus: {coins: 3, ronin: 2, hostages: {koi: [bushi]}}
steps:
  - next-season: {war: [edo]}
expect:
  verdict: resolved
  cites: [season.hostages, season.income]
  state:
    season: summer
    clans:
      lotus: {coins: 8, ronin: 0, hostages: {koi: []}}
      koi: {coins: 5}
reviewed: {season.cleanup: rttfqj, season.hostages: aaavmt, season.income: qepuvv,
  tea.ceremony: dwbycd, war.provinces: rfsnur, war.start: zzixue}
