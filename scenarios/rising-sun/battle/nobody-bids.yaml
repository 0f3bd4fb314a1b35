game: rising-sun
question: Nobody bids on an advantage. Does the highest honor get it?
answer: By default nobody does, so Lotus's ronin stay home. We could not read the rulebook's page on this.
rules: [battle.advantages]
standing: editorial
setup:
  honor: [lotus, turtle]
  provinces:
    edo: {lotus: [bushi], turtle: [bushi, bushi]}
  clans:
    lotus: {ronin: 2}
steps:
  - resolve: {province: edo}
expect:
  verdict: resolved
  cites: [battle.advantages]
  assumed: [zero-bids]
  state:
    clans:
      turtle:
        tokens: {spring: [edo]}
reviewed: {battle.advantages: xumhhr, battle.clans: ajmeqa, battle.outcome: eoiprk,
  figure.force: euixnm, figure.kill: eoozdj, tea.ceremony: dwbycd, war.order: hfuzpy,
  war.start: zzixue, war.token: hfxqzu}
