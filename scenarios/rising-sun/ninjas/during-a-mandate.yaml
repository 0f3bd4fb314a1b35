game: rising-sun
question: May my ninja strike in the middle of a mandate?
answer: By default, no. A mandate is one instant, so strike before or after it.
rules: [ninja.strike]
standing: editorial
setup:
  honor: [koi, lotus, turtle]
  modes: [ninjas]
  provinces:
    edo: {lotus: [bushi]}
steps:
  - hide-ninja: {clan: koi, province: edo}
  - strike: {clan: koi, interrupting: true}
expect:
  verdict: illegal
  step: 2
  cites: [ninja.strike]
  assumed: [ninja-interrupts]
reviewed: {ninja.choose: ybfiky, ninja.secret: xdvntk, ninja.strike: zkvowc}
