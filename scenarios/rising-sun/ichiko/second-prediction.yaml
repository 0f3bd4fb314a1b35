game: rising-sun
question: Can I make two predictions in a season?
answer: No.
rules: [ichiko.single]
standing: official
source: comic-book-extras
setup:
  honor: [koi, lotus, turtle]
  modes: [ichiko]
  provinces:
    edo: {lotus: [bushi], turtle: [bushi]}
steps:
  - predict: {clan: koi, province: edo, winner: lotus}
  - predict: {clan: koi, province: edo, winner: turtle}
expect:
  verdict: illegal
  step: 2
  cites: [ichiko.single]
reviewed: {ichiko.predict: tgyoce, ichiko.single: mvqdxt}
