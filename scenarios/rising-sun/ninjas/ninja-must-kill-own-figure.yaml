game: rising-sun
question: Can my ninja kill the only enemy and leave my own figures there alone?
answer: No. One of your own must die as well.
rules: [ninja.own-figure]
standing: official
source: comic-book-extras
setup:
  modes: [ninjas]
  honor: [koi, lotus, turtle]
  provinces:
    edo: {koi: [bushi, daimyo], lotus: [shinto]}
steps:
  - hide-ninja: {clan: koi, province: edo}
  - strike: {clan: koi, kill: {lotus: [shinto]}}
expect:
  verdict: illegal
  step: 2
  cites: [ninja.own-figure]
  state:
    provinces: {edo: {koi: [bushi, daimyo], lotus: [shinto]}}
reviewed: {ninja.choose: ybfiky, ninja.own-figure: coqxkz, ninja.secret: xdvntk, ninja.strike: zkvowc}
