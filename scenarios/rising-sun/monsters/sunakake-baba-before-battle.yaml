game: rising-sun
question: Sunakake-Baba captures my only figure. Am I in the battle?
answer: No, there is none. By default her hostage costs you 1 VP.
rules: [monster.sunakake-baba]
standing: editorial
setup:
  honor: [koi, lotus, turtle]
  provinces:
    edo: {koi: [sunakake-baba], lotus: [bushi]}
  clans:
    lotus: {vp: 1}
steps:
  - start-war:
      sunakake-baba: {lotus: [bushi]}
  - resolve: {province: edo}
expect:
  verdict: resolved
  cites: [monster.sunakake-baba]
  assumed: [sunakake-vp]
  state:
    clans:
      koi: {vp: 1, tokens: {spring: [edo]}}
reviewed: {battle.hostage: pkttcx, figure.force: euixnm, monster.sunakake-baba: cyllsi,
  tea.ceremony: dwbycd, war.order: hfuzpy, war.start: zzixue, war.token: hfxqzu,
  war.unopposed: fzjhcy}
