game: rising-sun
question: Can I skip my prediction?
answer: No. The Tea Ceremony waits for it.
rules: [ichiko.single]
standing: official
source: comic-book-extras
setup:
  honor: [koi, lotus, turtle]
  modes: [ichiko]
  provinces:
    edo: {lotus: [bushi]}
steps:
  - predict: {clan: koi, province: edo, winner: lotus}
  - end-tea-ceremony
expect:
  verdict: illegal
  step: 2
  cites: [ichiko.single]
reviewed: {ichiko.predict: tgyoce, ichiko.single: mvqdxt, tea.ceremony: dwbycd}
