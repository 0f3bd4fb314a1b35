game: rising-sun
question: Can the season end with a province unresolved?
answer: No.
rules: [season.cleanup]
standing: derived
source: rulebook
setup:
  honor: [koi, lotus, turtle]
  war: [edo]
steps:
  - next-season
expect:
  verdict: illegal
  step: 1
  cites: [season.cleanup]
reviewed: {season.cleanup: rttfqj, war.order: hfuzpy}
