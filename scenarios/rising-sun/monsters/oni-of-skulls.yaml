game: rising-sun
question: My rival's Seppuku leaves my Oni of Skulls alone. Is it still 3 force?
answer: By default, yes. The rival is still in the battle, with more honor, and its 2 ronin lose.
rules: [monster.oni-of-skulls]
standing: editorial
setup:
  honor: [koi, lotus, turtle]
  provinces:
    edo: {lotus: [bushi], turtle: [oni-of-skulls]}
  clans:
    lotus: {coins: 2, ronin: 2}
steps:
  - resolve:
      province: edo
      bids:
        lotus: {seppuku: 1, ronin: 1}
expect:
  verdict: resolved
  cites: [monster.oni-of-skulls]
  assumed: [lowest-honor]
  state:
    clans:
      turtle:
        tokens: {spring: [edo]}
reviewed: {battle.advantages: xumhhr, battle.bids: nhhhbl, battle.clans: ajmeqa, battle.outcome: eoiprk,
  battle.reparations: flbwkw, battle.ronin: wdzuhn, battle.seppuku: eygrhe,
  figure.force: euixnm, figure.kill: eoozdj, honor.change: fuwdkk, monster.oni-of-skulls: gwnfkn,
  tea.ceremony: dwbycd, war.order: hfuzpy, war.start: zzixue, war.token: hfxqzu}
