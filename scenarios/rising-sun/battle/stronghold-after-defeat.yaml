game: rising-sun
question: I lose a battle. Do I lose my stronghold there?
answer: No. Only your figures die.
rules: [figure.stronghold]
standing: second-hand
source: forum-digest
setup:
  honor: [koi, lotus, turtle]
  provinces:
    edo: {koi: [bushi, bushi], lotus: [bushi, stronghold]}
steps:
  - resolve: {province: edo}
expect:
  verdict: resolved
  cites: [figure.stronghold]
  state:
    provinces:
      edo: {lotus: [stronghold]}
reviewed: {battle.advantages: xumhhr, battle.clans: ajmeqa, battle.outcome: eoiprk,
  figure.force: euixnm, figure.kill: eoozdj, figure.stronghold: gittpw,
  tea.ceremony: dwbycd, war.order: hfuzpy, war.start: zzixue, war.token: hfxqzu}
