game: rising-sun
question: My Shinto and Oni of Souls commit Seppuku, and I win with ronin. Do Piety and the Oni pay?
answer: "No. You gain only Seppuku's 2 VP: each needs its figure alive at the end."
rules: [battle.with-figure]
standing: second-hand
source: faq-2
setup:
  honor: [koi, lotus, turtle]
  provinces:
    edo: {koi: [bushi], lotus: [shinto, oni-of-souls]}
  clans:
    lotus: {coins: 2, ronin: 2, cards: [piety]}
steps:
  - resolve:
      province: edo
      bids:
        lotus: {seppuku: 1, ronin: 1}
expect:
  verdict: resolved
  cites: [battle.with-figure]
  state:
    clans:
      lotus: {vp: 2, tokens: {spring: [edo]}}
reviewed: {battle.advantages: xumhhr, battle.bids: nhhhbl, battle.clans: ajmeqa, battle.outcome: eoiprk,
  battle.reparations: flbwkw, battle.ronin: wdzuhn, battle.seppuku: eygrhe,
  battle.with-figure: avspjp, card.piety: olehga, figure.force: euixnm,
  figure.kill: eoozdj, honor.change: fuwdkk, monster.oni-of-souls: hhkumf,
  tea.ceremony: dwbycd, war.order: hfuzpy, war.start: zzixue, war.token: hfxqzu}
