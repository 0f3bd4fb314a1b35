game: rising-sun
question: We added only ninjas. May I make a prediction too?
answer: No. One mode does not bring the others with it.
rules: [modes.standalone]
standing: derived
source: comic-book-extras
setup:
  honor: [koi, lotus, turtle]
  modes: [ninjas]
  war: [edo]
steps:
  - predict: {clan: koi, province: edo, winner: lotus}
expect:
  verdict: illegal
  step: 1
  cites: [modes.standalone]
reviewed: {ichiko.predict: tgyoce, modes.standalone: ermvlv}
