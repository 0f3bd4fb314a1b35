game: rising-sun
question: I lose a merciful battle. Do my figures die?
answer: No. The Battle Outcome kills none of them.
rules: [merciful.spared]
standing: official
source: comic-book-extras
setup:
  modes: [merciful]
  honor: [koi, lotus, turtle]
  provinces:
    edo: {koi: [river-dragon], lotus: [bushi, daimyo]}
steps:
  - choose-merciful: {clan: koi, province: edo}
  - resolve: {province: edo}
expect:
  verdict: resolved
  cites: [merciful.spared]
  state:
    provinces:
      edo: {lotus: [bushi, daimyo]}
