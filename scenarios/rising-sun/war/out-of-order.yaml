game: rising-sun
question: May we resolve the provinces in any order?
answer: No. They go by War Number.
rules: [war.order]
standing: official
source: rulebook
setup:
  honor: [koi, lotus, turtle]
  war: [edo, kyoto]
steps:
  - resolve: {province: kyoto}
expect:
  verdict: illegal
  step: 1
  cites: [war.order]
reviewed: {war.order: hfuzpy}
