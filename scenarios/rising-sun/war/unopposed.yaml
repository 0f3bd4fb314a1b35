game: rising-sun
question: I am alone in a province at war. Do I have to bid?
answer: No. You take the token without a battle.
rules: [war.unopposed, war.token]
standing: official
source: rulebook
setup:
  honor: [koi, lotus, turtle]
  provinces:
    edo: {koi: [bushi]}
steps:
  - resolve: {province: edo}
expect:
  verdict: resolved
  cites: [war.unopposed, war.token]
  state:
    clans:
      koi:
        tokens: {spring: [edo]}
reviewed: {figure.force: euixnm, tea.ceremony: dwbycd, war.order: hfuzpy, war.start: zzixue,
  war.token: hfxqzu, war.unopposed: fzjhcy}
