game: rising-sun
question: Only my ally and I are there, with equal force. Do we fight?
answer: No. The higher honor takes the token, and nobody dies.
rules: [war.allies, honor.ties]
standing: official
source: rulebook
setup:
  honor: [koi, lotus, turtle]
  alliances: [[koi, lotus]]
  provinces:
    edo: {koi: [bushi], lotus: [bushi]}
steps:
  - resolve: {province: edo}
expect:
  verdict: resolved
  cites: [war.allies, honor.ties]
  state:
    clans:
      koi:
        tokens: {spring: [edo]}
    provinces:
      edo: {lotus: [bushi]}
reviewed: {figure.force: euixnm, honor.ties: bcpzof, tea.ceremony: dwbycd, war.allies: htamfa,
  war.order: hfuzpy, war.start: zzixue, war.token: hfxqzu}
