game: rising-sun
question: I have 3 ronin and need just one. May I hire fewer?
answer: No, it is all or none. Hiring does not spend them, so you keep all 3.
rules: [battle.ronin]
standing: second-hand
source: forum-digest
setup:
  honor: [koi, lotus, turtle]
  provinces:
    edo: {koi: [bushi], lotus: [bushi]}
  clans:
    lotus: {coins: 1, ronin: 3}
steps:
  - resolve:
      province: edo
      bids:
        lotus: {ronin: 1}
expect:
  verdict: resolved
  cites: [battle.ronin]
  state:
    clans:
      lotus: {ronin: 3, tokens: {spring: [edo]}}
reviewed: {battle.advantages: xumhhr, battle.bids: nhhhbl, battle.clans: ajmeqa, battle.outcome: eoiprk,
  battle.reparations: flbwkw, battle.ronin: wdzuhn, figure.force: euixnm,
  figure.kill: eoozdj, tea.ceremony: dwbycd, war.order: hfuzpy, war.start: zzixue,
  war.token: hfxqzu}
