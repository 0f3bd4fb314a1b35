game: rising-sun
question: Can my ninja stay in last season's province when it is no longer at war?
answer: No. The pick still needs a War Number.
rules: [ninja.same-province]
standing: derived
source: comic-book-extras
setup:
  honor: [koi, lotus, turtle]
  modes: [ninjas]
  war: [edo]
steps:
  - hide-ninja: {clan: koi, province: edo}
  - resolve: {province: edo}
  - next-season: {war: [kyoto]}
  - hide-ninja: {clan: koi, province: edo}
expect:
  verdict: illegal
  step: 4
  cites: [ninja.choose]
reviewed: {modes.standalone: ermvlv, ninja.choose: ybfiky, ninja.optional: zoomze,
  ninja.same-province: colafl, ninja.secret: xdvntk, ninja.unused: ohrepo,
  season.cleanup: rttfqj, season.income: qepuvv, tea.ceremony: dwbycd, war.empty: kvgmfb,
  war.order: hfuzpy, war.provinces: rfsnur, war.start: zzixue}
