game: rising-sun
question: Two enemies are there. May my ninja kill just one?
answer: By default, no. A single kill is for a province with a single target.
rules: [ninja.lone-figure]
standing: editorial
setup:
  honor: [koi, lotus, turtle]
  modes: [ninjas]
  provinces:
    edo: {lotus: [bushi, shinto]}
steps:
  - hide-ninja: {clan: koi, province: edo}
  - strike: {clan: koi, kill: {lotus: [bushi]}}
expect:
  verdict: illegal
  step: 2
  cites: [ninja.strike]
  assumed: [ninja-count]
reviewed: {ninja.choose: ybfiky, ninja.lone-figure: mthrjm, ninja.secret: xdvntk, ninja.strike: zkvowc}
