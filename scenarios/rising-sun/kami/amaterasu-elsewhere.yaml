game: rising-sun
question: Does Amaterasu protect my figures in other provinces?
answer: No, only in her own.
rules: [kami.amaterasu]
standing: second-hand
source: forum-digest
setup:
  honor: [koi, lotus, turtle]
  war: [edo]
  provinces:
    edo: {koi: [bushi], lotus: [bushi, bushi]}
    kyoto: {koi: [amaterasu]}
steps:
  - resolve: {province: edo}
expect:
  verdict: resolved
  state:
    provinces:
      edo: {koi: []}
reviewed: {battle.advantages: xumhhr, battle.clans: ajmeqa, battle.outcome: eoiprk,
  figure.force: euixnm, figure.kill: eoozdj, kami.amaterasu: wntpuj, tea.ceremony: dwbycd,
  war.order: hfuzpy, war.start: zzixue, war.token: hfxqzu}
