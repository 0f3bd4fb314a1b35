game: rising-sun
question: May I predict my own victory?
answer: No.
rules: [ichiko.not-self]
standing: official
source: comic-book-extras
setup:
  honor: [koi, lotus, turtle]
  modes: [ichiko]
  provinces:
    edo: {koi: [daimyo]}
steps:
  - predict: {clan: koi, province: edo, winner: koi}
expect:
  verdict: illegal
  step: 1
  cites: [ichiko.not-self]
reviewed: {ichiko.not-self: asmfzq, ichiko.predict: tgyoce}
