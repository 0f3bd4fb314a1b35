game: rising-sun
question: Can I commit Seppuku in a merciful battle?
answer: By default, yes. Only the Battle Outcome is changed.
rules: [merciful.spared]
standing: editorial
setup:
  honor: [koi, lotus, turtle]
  modes: [merciful]
  provinces:
    edo: {koi: [bushi, bushi], lotus: [bushi]}
  clans:
    lotus: {coins: 1}
steps:
  - choose-merciful: {clan: koi, province: edo}
  - resolve:
      province: edo
      bids:
        lotus: {seppuku: 1}
expect:
  verdict: resolved
  cites: [merciful.spared]
  assumed: [merciful-other-deaths]
  state:
    clans:
      lotus: {vp: 1}
    provinces:
      edo: {lotus: []}
reviewed: {battle.advantages: xumhhr, battle.bids: nhhhbl, battle.clans: ajmeqa, battle.outcome: eoiprk,
  battle.reparations: flbwkw, battle.seppuku: eygrhe, figure.force: euixnm,
  figure.kill: eoozdj, honor.change: fuwdkk, merciful.choose: gljkpr, merciful.reveal: eqojcv,
  merciful.spared: spjmos, merciful.vp: nnppgz, modes.standalone: ermvlv,
  tea.ceremony: dwbycd, war.order: hfuzpy, war.start: zzixue, war.token: hfxqzu}
