game: rising-sun
question: A clan with more honor picked my province but another winner. Does it take the token from me?
answer: No. Honor decides only between predictions that came true.
rules: [ichiko.tie]
standing: derived
source: comic-book-extras
setup:
  modes: [ichiko]
  honor: [koi, lotus, turtle]
  provinces:
    edo: {koi: [bushi, bushi], lotus: [bushi]}
steps:
  - predict: {clan: koi, province: edo, winner: lotus}
  - predict: {clan: turtle, province: edo, winner: koi}
  - resolve: {province: edo}
expect:
  verdict: resolved
  state:
    clans:
      turtle:
        tokens: {spring: [edo]}
      koi:
        tokens: {spring: []}
reviewed: {battle.advantages: xumhhr, battle.clans: ajmeqa, battle.outcome: eoiprk,
  figure.force: euixnm, figure.kill: eoozdj, ichiko.predict: tgyoce, ichiko.reward: ikgmfd,
  ichiko.single: mvqdxt, ichiko.tie: borrri, modes.standalone: ermvlv, tea.ceremony: dwbycd,
  war.order: hfuzpy, war.start: zzixue, war.token: hfxqzu}
