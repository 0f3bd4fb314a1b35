game: rising-sun
question: The clan I predicted takes the province unopposed. Do I get the token?
answer: By default, no. The text speaks of a battle's winner, and a lone clan fights none.
rules: [ichiko.reward]
standing: editorial
setup:
  modes: [ichiko]
  honor: [koi, lotus, turtle]
  provinces:
    edo: {lotus: [bushi]}
steps:
  - predict: {clan: koi, province: edo, winner: lotus}
  - resolve: {province: edo}
expect:
  verdict: resolved
  assumed: [no-battle-win]
  state:
    clans: {lotus: {tokens: {spring: [edo]}}, koi: {tokens: {spring: []}}}
reviewed: {figure.force: euixnm, ichiko.predict: tgyoce, ichiko.reward: ikgmfd, ichiko.single: mvqdxt,
  modes.standalone: ermvlv, tea.ceremony: dwbycd, war.order: hfuzpy, war.start: zzixue,
  war.token: hfxqzu, war.unopposed: fzjhcy}
