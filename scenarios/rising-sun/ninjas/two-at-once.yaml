game: rising-sun
question: Two of us want our ninjas to strike first. Can the lower honor insist?
answer: By default, no. The higher honor chooses.
rules: [honor.timing]
standing: editorial
setup:
  honor: [koi, lotus, turtle]
  modes: [ninjas]
  provinces:
    edo: {koi: [bushi], lotus: [bushi]}
steps:
  - hide-ninja: {clan: koi, province: edo}
  - hide-ninja: {clan: lotus, province: edo}
  - strike: {clan: lotus, ahead-of: koi}
expect:
  verdict: illegal
  step: 3
  cites: [honor.timing]
  assumed: [ninja-order]
reviewed: {honor.timing: xiycsg, ninja.choose: ybfiky, ninja.secret: xdvntk, ninja.strike: zkvowc}
