game: rising-sun
question: Kitsune is taken hostage. Does the winner still gain 6 VP?
answer: No. It must be there at the end. FAQ 2.0 reversed FAQ 1.0 on this.
rules: [battle.with-figure]
standing: second-hand
source: faq-2
setup:
  honor: [koi, lotus, turtle]
  provinces:
    edo: {koi: [bushi], lotus: [kitsune]}
  clans:
    koi: {coins: 1}
steps:
  - resolve:
      province: edo
      bids:
        koi: {hostage: 1}
expect:
  verdict: resolved
  cites: [battle.with-figure]
  state:
    clans:
      koi: {vp: 0, tokens: {spring: [edo]}}
reviewed: {battle.advantages: xumhhr, battle.bids: nhhhbl, battle.clans: ajmeqa, battle.hostage: pkttcx,
  battle.outcome: eoiprk, battle.reparations: flbwkw, battle.with-figure: avspjp,
  figure.force: euixnm, monster.kitsune: tdmqar, tea.ceremony: dwbycd, war.order: hfuzpy,
  war.start: zzixue, war.token: hfxqzu}
