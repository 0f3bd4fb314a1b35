game: rising-sun
question: Does Righteousness score for my spared figures?
answer: By default, no. They were not killed.
rules: [merciful.spared]
standing: editorial
setup:
  honor: [koi, lotus, turtle]
  modes: [merciful]
  provinces:
    edo: {koi: [bushi, bushi], lotus: [bushi]}
  clans:
    lotus: {cards: [righteousness]}
steps:
  - choose-merciful: {clan: koi, province: edo}
  - resolve: {province: edo}
expect:
  verdict: resolved
  cites: [merciful.spared]
  assumed: [merciful-triggers]
  state:
    clans:
      lotus: {vp: 0}
    provinces:
      edo: {lotus: [bushi]}
reviewed: {battle.advantages: xumhhr, battle.clans: ajmeqa, battle.outcome: eoiprk,
  card.righteousness: onsydx, figure.force: euixnm, merciful.choose: gljkpr,
  merciful.reveal: eqojcv, merciful.spared: spjmos, merciful.vp: nnppgz,
  modes.standalone: ermvlv, tea.ceremony: dwbycd, war.order: hfuzpy, war.start: zzixue,
  war.token: hfxqzu}
