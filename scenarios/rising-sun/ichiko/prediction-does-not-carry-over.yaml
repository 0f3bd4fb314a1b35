game: rising-sun
question: My Spring prediction comes true in Summer. Does it pay?
answer: No. It ended with Spring.
rules: [ichiko.return]
standing: derived
source: comic-book-extras
setup:
  honor: [koi, lotus, turtle]
  modes: [ichiko]
  war: [edo]
  provinces:
    edo: {lotus: [bushi], turtle: [stronghold, stronghold]}
    kyoto: {lotus: [river-dragon]}
steps:
  - predict: {clan: koi, province: edo, winner: lotus}
  - resolve: {province: edo}
  - next-season: {war: [edo]}
  - move: {clan: lotus, figure: river-dragon, from: kyoto, to: edo}
  - resolve: {province: edo}
expect:
  verdict: resolved
  cites: [ichiko.return]
  state:
    clans:
      koi:
        tokens: {summer: []}
      lotus:
        tokens: {summer: [edo]}
