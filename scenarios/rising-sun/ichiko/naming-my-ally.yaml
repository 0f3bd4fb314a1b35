game: rising-sun
question: May I predict that my ally wins?
answer: Yes, and if you are right you take the token from them.
rules: [ichiko.ally]
standing: official
source: comic-book-extras
setup:
  honor: [koi, lotus, turtle]
  modes: [ichiko]
  alliances: [[koi, lotus]]
  provinces:
    edo: {lotus: [bushi, bushi], turtle: [bushi]}
steps:
  - predict: {clan: koi, province: edo, winner: lotus}
  - resolve: {province: edo}
expect:
  verdict: resolved
  cites: [ichiko.ally]
  state:
    clans:
      koi:
        tokens: {spring: [edo]}
reviewed: {battle.advantages: xumhhr, battle.clans: ajmeqa, battle.outcome: eoiprk,
  figure.force: euixnm, figure.kill: eoozdj, ichiko.ally: lxbbji, ichiko.predict: tgyoce,
  ichiko.reward: ikgmfd, ichiko.single: mvqdxt, modes.standalone: ermvlv,
  tea.ceremony: dwbycd, war.order: hfuzpy, war.start: zzixue, war.token: hfxqzu}
