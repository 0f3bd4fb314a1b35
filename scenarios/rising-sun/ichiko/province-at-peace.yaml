game: rising-sun
question: Can I predict a winner in a province that has no War Number?
answer: No.
rules: [ichiko.predict]
standing: official
source: comic-book-extras
setup:
  honor: [koi, lotus, turtle]
  modes: [ichiko]
  war: [edo]
steps:
  - predict: {clan: koi, province: kyoto, winner: lotus}
expect:
  verdict: illegal
  step: 1
  cites: [ichiko.predict]
reviewed: {ichiko.predict: tgyoce, war.provinces: rfsnur}
