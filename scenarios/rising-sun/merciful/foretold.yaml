game: rising-sun
question: A prediction takes a merciful battle's token. Who gains the VP?
answer: By default, the victor. Only the token moves.
rules: [merciful.vp]
standing: editorial
setup:
  honor: [koi, lotus, turtle]
  modes: [ichiko, merciful]
  provinces:
    edo: {lotus: [bushi, bushi], turtle: [bushi]}
steps:
  - predict: {clan: koi, province: edo, winner: lotus}
  - choose-merciful: {clan: lotus, province: edo}
  - resolve: {province: edo}
expect:
  verdict: resolved
  cites: [merciful.vp]
  assumed: [merciful-foretold]
  state:
    clans:
      lotus: {vp: 2}
      koi: {vp: 0, tokens: {spring: [edo]}}
reviewed: {battle.advantages: xumhhr, battle.clans: ajmeqa, battle.outcome: eoiprk,
  figure.force: euixnm, ichiko.predict: tgyoce, ichiko.reward: ikgmfd, ichiko.single: mvqdxt,
  merciful.choose: gljkpr, merciful.reveal: eqojcv, merciful.spared: spjmos,
  merciful.vp: nnppgz, modes.standalone: ermvlv, tea.ceremony: dwbycd, war.order: hfuzpy,
  war.start: zzixue, war.token: hfxqzu}
