game: rising-sun
question: I am alone in a merciful province. Do I gain its VP?
answer: By default, no. There was no battle.
rules: [merciful.vp]
standing: editorial
setup:
  honor: [koi, lotus, turtle]
  modes: [merciful]
  provinces:
    edo: {koi: [bushi]}
steps:
  - choose-merciful: {clan: koi, province: edo}
  - resolve: {province: edo}
expect:
  verdict: resolved
  cites: [merciful.vp]
  assumed: [no-battle-win]
  state:
    clans:
      koi: {vp: 0, tokens: {spring: [edo]}}
reviewed: {figure.force: euixnm, merciful.choose: gljkpr, merciful.reveal: eqojcv,
  merciful.vp: nnppgz, modes.standalone: ermvlv, tea.ceremony: dwbycd, war.order: hfuzpy,
  war.start: zzixue, war.token: hfxqzu, war.unopposed: fzjhcy}
