game: rising-sun
question: Can I repeat last season's prediction?
answer: Yes. The cards came back at the end of that season.
rules: [ichiko.repeat, ichiko.return]
standing: official
source: comic-book-extras
setup:
  honor: [koi, lotus, turtle]
  modes: [ichiko]
  provinces:
    edo: {lotus: [bushi, bushi], turtle: [bushi]}
steps:
  - predict: {clan: koi, province: edo, winner: lotus}
  - resolve: {province: edo}
  - next-season: {war: [edo]}
  - predict: {clan: koi, province: edo, winner: lotus}
expect:
  verdict: resolved
  cites: [ichiko.repeat, ichiko.return]
  state:
    clans:
      koi:
        prediction: {province: edo, winner: lotus}
reviewed: {battle.advantages: xumhhr, battle.clans: ajmeqa, battle.outcome: eoiprk,
  figure.force: euixnm, figure.kill: eoozdj, ichiko.predict: tgyoce, ichiko.repeat: sbdemw,
  ichiko.return: pcqvpe, ichiko.reward: ikgmfd, ichiko.single: mvqdxt, modes.standalone: ermvlv,
  season.cleanup: rttfqj, season.income: qepuvv, tea.ceremony: dwbycd, war.order: hfuzpy,
  war.provinces: rfsnur, war.start: zzixue, war.token: hfxqzu}
