game: rising-sun
question: The clan that I named lost. What happens?
answer: Nothing. The victor keeps the token.
rules: [ichiko.reward]
standing: official
source: comic-book-extras
setup:
  honor: [koi, lotus, turtle]
  modes: [ichiko]
  provinces:
    edo: {lotus: [bushi, bushi], turtle: [bushi]}
steps:
  - predict: {clan: koi, province: edo, winner: turtle}
  - resolve: {province: edo}
expect:
  verdict: resolved
  cites: [ichiko.reward]
  state:
    clans:
      koi:
        tokens: {spring: []}
      lotus:
        tokens: {spring: [edo]}
reviewed: {battle.advantages: xumhhr, battle.clans: ajmeqa, battle.outcome: eoiprk,
  figure.force: euixnm, figure.kill: eoozdj, ichiko.predict: tgyoce, ichiko.reward: ikgmfd,
  ichiko.single: mvqdxt, modes.standalone: ermvlv, tea.ceremony: dwbycd,
  war.order: hfuzpy, war.start: zzixue, war.token: hfxqzu}
