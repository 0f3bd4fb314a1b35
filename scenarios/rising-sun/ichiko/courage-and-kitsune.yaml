game: rising-sun
question: A prediction takes the token from a clan with Courage and Kitsune. Who scores them?
answer: "By default both follow the token: Courage pays the victor nothing, and Kitsune pays the predictor 6 VP."
rules: [card.courage]
standing: editorial
setup:
  honor: [koi, lotus, turtle]
  modes: [ichiko]
  provinces:
    edo: {lotus: [bushi, kitsune], turtle: [bushi]}
  clans:
    lotus: {cards: [courage]}
steps:
  - predict: {clan: koi, province: edo, winner: lotus}
  - resolve: {province: edo}
expect:
  verdict: resolved
  cites: [monster.kitsune]
  assumed: [ichiko-courage, ichiko-token-abilities]
  state:
    clans:
      koi: {vp: 6}
      lotus: {vp: 0}
reviewed: {battle.advantages: xumhhr, battle.clans: ajmeqa, battle.outcome: eoiprk,
  battle.with-figure: avspjp, card.courage: kelyvv, figure.force: euixnm,
  figure.kill: eoozdj, ichiko.predict: tgyoce, ichiko.reward: ikgmfd, ichiko.single: mvqdxt,
  modes.standalone: ermvlv, monster.kitsune: tdmqar, tea.ceremony: dwbycd,
  war.order: hfuzpy, war.start: zzixue, war.token: hfxqzu}
