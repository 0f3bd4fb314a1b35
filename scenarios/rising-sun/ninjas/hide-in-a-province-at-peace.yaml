game: rising-sun
question: Can my ninja hide in a province that has no War Number?
answer: No.
rules: [ninja.choose]
standing: official
source: comic-book-extras
setup:
  honor: [koi, lotus, turtle]
  modes: [ninjas]
  war: [edo]
steps:
  - hide-ninja: {clan: koi, province: kyoto}
expect:
  verdict: illegal
  step: 1
  cites: [ninja.choose]
reviewed: {ninja.choose: ybfiky, war.provinces: rfsnur}
