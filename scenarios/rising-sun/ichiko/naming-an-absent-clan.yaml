game: rising-sun
question: May I name a rival that has nothing in the province yet?
answer: By default, yes. Only your own clan is ruled out.
rules: [ichiko.not-self]
standing: editorial
setup:
  honor: [koi, lotus, turtle]
  modes: [ichiko]
  provinces:
    edo: {turtle: [bushi]}
steps:
  - predict: {clan: koi, province: edo, winner: lotus}
expect:
  verdict: resolved
  cites: [ichiko.predict]
  assumed: [ichiko-absent-winner]
reviewed: {ichiko.not-self: asmfzq, ichiko.predict: tgyoce, ichiko.single: mvqdxt}
