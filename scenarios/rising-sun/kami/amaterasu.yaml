game: rising-sun
question: The clan with the most honor loses a battle beside Amaterasu. Do its figures die?
answer: No, whoever controls her.
rules: [kami.amaterasu]
standing: second-hand
source: forum-digest
setup:
  honor: [koi, lotus, turtle]
  provinces:
    edo: {koi: [bushi], lotus: [amaterasu, bushi]}
steps:
  - resolve: {province: edo}
expect:
  verdict: resolved
  cites: [kami.amaterasu]
  state:
    clans:
      lotus:
        tokens: {spring: [edo]}
    provinces:
      edo: {koi: [bushi]}
reviewed: {battle.advantages: xumhhr, battle.clans: ajmeqa, battle.outcome: eoiprk,
  figure.force: euixnm, figure.unkillable: lubwmr, kami.amaterasu: wntpuj,
  tea.ceremony: dwbycd, war.order: hfuzpy, war.start: zzixue, war.token: hfxqzu}
