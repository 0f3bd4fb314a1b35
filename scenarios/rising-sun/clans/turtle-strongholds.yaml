game: rising-sun
question: Do Turtle's strongholds fight, and do they fall?
answer: Each is 1 force, and stays when Turtle loses.
rules: [clan.turtle]
standing: second-hand
source: faq-2
setup:
  honor: [koi, lotus, turtle]
  provinces:
    edo: {koi: [bushi, bushi], turtle: [stronghold, bushi]}
steps:
  - resolve: {province: edo}
expect:
  verdict: resolved
  cites: [clan.turtle]
  state:
    clans:
      koi:
        tokens: {spring: [edo]}
    provinces:
      edo: {turtle: [stronghold]}
reviewed: {battle.advantages: xumhhr, battle.clans: ajmeqa, battle.outcome: eoiprk,
  clan.turtle: akwdeg, figure.force: euixnm, figure.kill: eoozdj, figure.stronghold: gittpw,
  honor.ties: bcpzof, tea.ceremony: dwbycd, war.order: hfuzpy, war.start: zzixue,
  war.token: hfxqzu}
