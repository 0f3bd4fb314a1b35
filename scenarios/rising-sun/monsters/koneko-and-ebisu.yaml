game: rising-sun
question: Koneko and Ebisu die in one battle. Who gains what?
answer: Koneko's owner gains 2 coins and 2 ronin, and the others lose as much. Ebisu's owner gains 8 coins.
rules: [monster.koneko, monster.ebisu]
standing: second-hand
source: card-list
setup:
  honor: [turtle, lotus, sun]
  provinces:
    edo: {turtle: [bushi, bushi], lotus: [koneko], sun: [ebisu]}
  clans:
    turtle: {coins: 3, ronin: 1}
    sun: {coins: 2}
steps:
  - resolve: {province: edo}
expect:
  verdict: resolved
  cites: [monster.koneko, monster.ebisu]
  state:
    clans:
      lotus: {coins: 2, ronin: 2}
      turtle: {coins: 1, ronin: 0}
      sun: {coins: 8}
reviewed: {battle.advantages: xumhhr, battle.clans: ajmeqa, battle.outcome: eoiprk,
  figure.force: euixnm, figure.kill: eoozdj, monster.ebisu: wwnsct, monster.koneko: qxwxla,
  tea.ceremony: dwbycd, war.order: hfuzpy, war.start: zzixue, war.token: hfxqzu}
