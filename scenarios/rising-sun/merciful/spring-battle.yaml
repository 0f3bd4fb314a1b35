game: rising-sun
question: What does the winner of a merciful battle in Spring get?
answer: The token and 2 VP. The losers' figures live.
rules: [merciful.vp, merciful.reveal]
standing: official
source: comic-book-extras
setup:
  honor: [koi, lotus, turtle]
  modes: [merciful]
  provinces:
    edo: {koi: [bushi, bushi], lotus: [bushi]}
  clans:
    koi: {coins: 1}
steps:
  - choose-merciful: {clan: koi, province: edo}
  - resolve:
      province: edo
      bids:
        koi: {ronin: 1}
expect:
  verdict: resolved
  cites: [merciful.vp, merciful.reveal]
  assumed: [merciful-reparations, merciful-spared-stay]
  state:
    clans:
      koi: {vp: 2}
      lotus: {coins: 1}
    provinces:
      edo: {lotus: [bushi]}
