game: rising-sun
question: A prediction takes my token. Do I still kill the losers and pay reparations?
answer: By default, yes. The prediction is revealed after all that, and moves only the token.
rules: [ichiko.reward]
standing: editorial
setup:
  modes: [ichiko]
  honor: [koi, lotus, turtle]
  provinces:
    edo: {koi: [bushi, bushi], lotus: [bushi]}
  clans:
    koi: {coins: 2}
steps:
  - predict: {clan: turtle, province: edo, winner: koi}
  - resolve:
      province: edo
      bids:
        koi: {ronin: 2}
expect:
  verdict: resolved
  assumed: [ichiko-battle-stands]
  state:
    provinces:
      edo: {lotus: []}
    clans:
      lotus: {coins: 2}
      turtle:
        tokens: {spring: [edo]}
reviewed: {battle.advantages: xumhhr, battle.bids: nhhhbl, battle.clans: ajmeqa, battle.outcome: eoiprk,
  battle.reparations: flbwkw, battle.ronin: wdzuhn, clan.koi: lffymm, figure.force: euixnm,
  figure.kill: eoozdj, ichiko.predict: tgyoce, ichiko.reward: ikgmfd, ichiko.single: mvqdxt,
  modes.standalone: ermvlv, tea.ceremony: dwbycd, war.order: hfuzpy, war.start: zzixue,
  war.token: hfxqzu}
