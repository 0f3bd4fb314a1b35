game: rising-sun
question: What do the Imperial Poets score in a merciful battle?
answer: By default, nothing for the spared figures. Only deaths count, and here there are none.
rules: [battle.poets]
standing: editorial
setup:
  modes: [merciful]
  honor: [koi, lotus, turtle]
  provinces:
    edo: {koi: [bushi, bushi], lotus: [bushi]}
  clans:
    lotus: {coins: 1}
steps:
  - choose-merciful: {clan: lotus, province: edo}
  - resolve:
      province: edo
      bids:
        lotus: {poets: 1}
expect:
  verdict: resolved
  cites: [battle.poets]
  assumed: [merciful-poets]
  state:
    clans:
      lotus: {vp: 0}
      koi: {vp: 2}
reviewed: {battle.advantages: xumhhr, battle.bids: nhhhbl, battle.clans: ajmeqa, battle.outcome: eoiprk,
  battle.poets: kkwrub, battle.reparations: flbwkw, figure.force: euixnm,
  merciful.choose: gljkpr, merciful.reveal: eqojcv, merciful.spared: spjmos,
  merciful.vp: nnppgz, modes.standalone: ermvlv, tea.ceremony: dwbycd, war.order: hfuzpy,
  war.start: zzixue, war.token: hfxqzu}
