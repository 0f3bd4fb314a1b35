game: rising-sun
question: Respect lets me take two hostages. Does Sincerity pay twice?
answer: By default, yes. Each hostage brings its owner's VP, 1 more VP and a gain of honor.
rules: [card.sincerity]
standing: editorial
setup:
  honor: [lotus, turtle, bonsai]
  clans: {bonsai: {coins: 1, cards: [respect, sincerity]}, lotus: {vp: 2}}
  provinces:
    edo: {bonsai: [bushi], lotus: [bushi, shinto]}
steps:
  - resolve: {province: edo, bids: {bonsai: {hostage: 1}}, hostage: {lotus: [bushi, shinto]}}
expect:
  verdict: resolved
  cites: [card.sincerity, card.respect]
  assumed: [sincerity-per-hostage]
  state:
    honor: [bonsai, lotus, turtle]
    clans: {bonsai: {vp: 4}, lotus: {vp: 0}}
reviewed: {battle.advantages: xumhhr, battle.bids: nhhhbl, battle.clans: ajmeqa, battle.hostage: pkttcx,
  battle.outcome: eoiprk, battle.reparations: flbwkw, card.respect: qlvbxi,
  card.sincerity: wqqewz, figure.force: euixnm, honor.change: fuwdkk, tea.ceremony: dwbycd,
  war.order: hfuzpy, war.start: zzixue, war.token: hfxqzu}
