game: rising-sun
question: A prediction takes the token that I won with a Shinto and Oni of Souls. Do Piety and the Oni still pay?
answer: By default, no. Both reward the token, and you did not get it.
rules: [card.piety]
standing: editorial
setup:
  modes: [ichiko]
  honor: [koi, lotus, turtle]
  provinces:
    edo: {koi: [shinto, oni-of-souls], lotus: [bushi]}
  clans:
    koi: {cards: [piety]}
steps:
  - predict: {clan: turtle, province: edo, winner: koi}
  - resolve: {province: edo}
expect:
  verdict: resolved
  cites: [card.piety, monster.oni-of-souls]
  assumed: [ichiko-token-abilities]
  state:
    clans:
      koi: {vp: 0}
      turtle: {vp: 0, tokens: {spring: [edo]}}
reviewed: {battle.advantages: xumhhr, battle.clans: ajmeqa, battle.outcome: eoiprk,
  card.piety: olehga, figure.force: euixnm, figure.kill: eoozdj, ichiko.predict: tgyoce,
  ichiko.reward: ikgmfd, ichiko.single: mvqdxt, modes.standalone: ermvlv,
  monster.oni-of-souls: hhkumf, tea.ceremony: dwbycd, war.order: hfuzpy,
  war.start: zzixue, war.token: hfxqzu}
