game: rising-sun
question: Do allies add their force against a third clan?
answer: No. Each counts alone, and when both lose, both die.
rules: [figure.kill, alliance.opponents]
standing: derived
source: rulebook
setup:
  honor: [koi, lotus, turtle]
  alliances: [[koi, lotus]]
  provinces:
    edo: {koi: [bushi, bushi], lotus: [bushi, bushi], turtle: [bushi, bushi, bushi]}
steps:
  - resolve: {province: edo}
expect:
  verdict: resolved
  cites: [figure.kill, figure.force]
  state:
    provinces:
      edo: {koi: [], lotus: []}
reviewed: {alliance.opponents: qpagbc, battle.advantages: xumhhr, battle.clans: ajmeqa,
  battle.outcome: eoiprk, figure.force: euixnm, figure.kill: eoozdj, tea.ceremony: dwbycd,
  war.order: hfuzpy, war.start: zzixue, war.token: hfxqzu}
