game: rising-sun
question: Can my ninja hide in the same province next season?
answer: Yes.
rules: [ninja.same-province]
standing: official
source: comic-book-extras
setup:
  honor: [koi, lotus, turtle]
  modes: [ninjas]
  war: [edo]
steps:
  - hide-ninja: {clan: koi, province: edo}
  - resolve: {province: edo}
  - next-season: {war: [edo]}
  - hide-ninja: {clan: koi, province: edo}
expect:
  verdict: resolved
  cites: [ninja.same-province]
  state:
    clans:
      koi: {ninja: edo}
reviewed: {modes.standalone: ermvlv, ninja.choose: ybfiky, ninja.optional: zoomze,
  ninja.same-province: colafl, ninja.secret: xdvntk, ninja.unused: ohrepo,
  season.cleanup: rttfqj, season.income: qepuvv, tea.ceremony: dwbycd, war.empty: kvgmfb,
  war.order: hfuzpy, war.provinces: rfsnur, war.start: zzixue}
