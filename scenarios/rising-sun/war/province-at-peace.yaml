game: rising-sun
question: Do rivals fight in a province with no War Number?
answer: No.
rules: [war.provinces]
standing: official
source: rulebook
setup:
  honor: [koi, lotus, turtle]
  war: [edo]
  provinces:
    kyoto: {koi: [bushi], lotus: [bushi]}
steps:
  - resolve: {province: kyoto}
expect:
  verdict: illegal
  step: 1
  cites: [war.provinces]
reviewed: {war.order: hfuzpy, war.provinces: rfsnur}
