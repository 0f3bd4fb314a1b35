game: rising-sun
question: Does Path of the Pacifist pay when I tie for the most tokens?
answer: No. A tie for the most is still the most.
rules: [card.path-of-the-pacifist]
standing: second-hand
source: faq-2
setup:
  honor: [koi, lotus, turtle]
  clans:
    koi: {cards: [path-of-the-pacifist]}
steps:
  - next-season
expect:
  verdict: resolved
  cites: [card.path-of-the-pacifist]
  state:
    clans:
      koi: {vp: 0}
reviewed: {card.path-of-the-pacifist: glrrhf, season.cleanup: rttfqj, season.income: qepuvv,
  tea.ceremony: dwbycd, war.provinces: rfsnur, war.start: zzixue}
