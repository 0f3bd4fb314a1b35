game: rising-sun
question: Two of us named the same winner in the same province. Who takes the token?
answer: The one with more honor.
rules: [ichiko.tie]
standing: official
source: comic-book-extras
setup:
  modes: [ichiko]
  honor: [koi, lotus, turtle]
  provinces:
    edo: {koi: [bushi], turtle: [bushi, bushi]}
steps:
  - predict: {clan: lotus, province: edo, winner: turtle}
  - predict: {clan: koi, province: edo, winner: turtle}
  - resolve: {province: edo}
expect:
  verdict: resolved
  cites: [ichiko.tie]
  state:
    clans:
      koi:
        tokens: {spring: [edo]}
      lotus:
        tokens: {spring: []}
reviewed: {battle.advantages: xumhhr, battle.clans: ajmeqa, battle.outcome: eoiprk,
  figure.force: euixnm, figure.kill: eoozdj, honor.ties: bcpzof, ichiko.predict: tgyoce,
  ichiko.reward: ikgmfd, ichiko.single: mvqdxt, ichiko.tie: borrri, modes.standalone: ermvlv,
  tea.ceremony: dwbycd, war.order: hfuzpy, war.start: zzixue, war.token: hfxqzu}
