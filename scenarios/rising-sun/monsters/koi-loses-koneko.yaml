game: rising-sun
question: Koi's Koneko dies in a battle. Do its 2 ronin turn into coins?
answer: No. Koi exchanges ronin only as the War phase starts, so these stay ronin.
rules: [monster.koneko, clan.koi]
standing: editorial
setup:
  honor: [turtle, koi]
  provinces:
    kyushu: {turtle: [bushi], koi: [koneko]}
  clans:
    koi: {ronin: 1}
steps:
  - resolve:
      province: kyushu
      bids:
        koi: {ronin: 1}
expect:
  verdict: resolved
  cites: [monster.koneko, clan.koi]
  state:
    clans:
      koi: {coins: 2, ronin: 2}
      turtle:
        tokens: {spring: [kyushu]}
reviewed: {battle.advantages: xumhhr, battle.bids: nhhhbl, battle.clans: ajmeqa, battle.outcome: eoiprk,
  battle.reparations: flbwkw, battle.ronin: wdzuhn, clan.koi: lffymm, figure.force: euixnm,
  figure.kill: eoozdj, honor.ties: bcpzof, monster.koneko: qxwxla, tea.ceremony: dwbycd,
  war.order: hfuzpy, war.start: zzixue, war.token: hfxqzu}
