game: rising-sun
question: Does a figure that cannot be killed die in Seppuku?
answer: By default, no, and it earns nothing.
rules: [figure.unkillable]
standing: editorial
setup:
  honor: [koi, lotus, turtle]
  provinces:
    edo: {koi: [bushi], lotus: [bushi, {figure: shinto, unkillable: true}]}
  clans:
    lotus: {coins: 1}
steps:
  - resolve:
      province: edo
      bids:
        lotus: {seppuku: 1}
expect:
  verdict: resolved
  cites: [figure.unkillable]
  assumed: [protected-seppuku]
  state:
    clans:
      lotus: {vp: 1}
reviewed: {battle.advantages: xumhhr, battle.bids: nhhhbl, battle.clans: ajmeqa, battle.outcome: eoiprk,
  battle.reparations: flbwkw, battle.seppuku: eygrhe, figure.force: euixnm,
  figure.kill: eoozdj, figure.unkillable: lubwmr, honor.change: fuwdkk,
  honor.ties: bcpzof, tea.ceremony: dwbycd, war.order: hfuzpy, war.start: zzixue,
  war.token: hfxqzu}
