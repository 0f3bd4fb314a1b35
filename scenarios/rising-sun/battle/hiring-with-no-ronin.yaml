game: rising-sun
question: Why win Hire Ronin when I have none?
answer: To keep the others from hiring theirs.
rules: [battle.ronin]
standing: official
source: rulebook
setup:
  honor: [koi, lotus, turtle]
  provinces:
    edo: {lotus: [bushi], turtle: [bushi]}
  clans:
    lotus: {coins: 2}
    turtle: {coins: 1, ronin: 3}
steps:
  - resolve:
      province: edo
      bids:
        lotus: {ronin: 2}
        turtle: {ronin: 1}
expect:
  verdict: resolved
  cites: [battle.ronin]
  state:
    clans:
      lotus:
        tokens: {spring: [edo]}
      turtle: {coins: 2, ronin: 3}
reviewed: {battle.advantages: xumhhr, battle.bids: nhhhbl, battle.clans: ajmeqa, battle.outcome: eoiprk,
  battle.reparations: flbwkw, battle.ronin: wdzuhn, figure.force: euixnm,
  figure.kill: eoozdj, honor.ties: bcpzof, tea.ceremony: dwbycd, war.order: hfuzpy,
  war.start: zzixue, war.token: hfxqzu}
