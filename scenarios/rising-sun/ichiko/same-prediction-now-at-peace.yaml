game: rising-sun
question: Can I repeat my prediction when its province is no longer at war?
answer: No. The province needs a War Number in the new season.
rules: [ichiko.repeat]
standing: derived
source: comic-book-extras
setup:
  modes: [ichiko]
  honor: [koi, lotus, turtle]
  provinces:
    edo: {lotus: [bushi]}
steps:
  - predict: {clan: turtle, province: edo, winner: koi}
  - resolve: {province: edo}
  - next-season: {war: [kyoto]}
  - predict: {clan: turtle, province: edo, winner: koi}
expect:
  verdict: illegal
  step: 4
  cites: [ichiko.predict]
reviewed: {figure.force: euixnm, ichiko.predict: tgyoce, ichiko.repeat: sbdemw, ichiko.return: pcqvpe,
  ichiko.reward: ikgmfd, ichiko.single: mvqdxt, modes.standalone: ermvlv,
  season.cleanup: rttfqj, season.income: qepuvv, tea.ceremony: dwbycd, war.order: hfuzpy,
  war.provinces: rfsnur, war.start: zzixue, war.token: hfxqzu, war.unopposed: fzjhcy}
