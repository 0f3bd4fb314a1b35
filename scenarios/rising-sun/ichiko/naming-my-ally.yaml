game: rising-sun
question: May I predict that my ally wins?
answer: Yes, and if you are right you take the token from them.
rules: [ichiko.ally]
standing: official
source: comic-book-extras
setup:
  honor: [koi, lotus, turtle]
  modes: [ichiko]
  alliances: [[koi, lotus]]
  provinces:
    edo: {lotus: [bushi, bushi], turtle: [bushi]}
steps:
  - predict: {clan: koi, province: edo, winner: lotus}
  - resolve: {province: edo}
expect:
  verdict: resolved
  cites: [ichiko.ally]
  state:
    clans:
      koi:
        tokens: {spring: [edo]}
