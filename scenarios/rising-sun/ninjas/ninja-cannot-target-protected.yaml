game: rising-sun
question: Can a ninja kill a figure that cannot be killed?
answer: No. It cannot even be named as a target.
rules: [ninja.unkillable, ninja.daimyo-monsters]
standing: official
source: comic-book-extras
setup:
  modes: [ninjas]
  honor: [koi, lotus, turtle]
  provinces:
    oshu: {lotus: [{figure: daimyo, unkillable: true}, bushi, bushi]}
steps:
  - hide-ninja: {clan: koi, province: oshu}
  - strike: {clan: koi, kill: {lotus: [daimyo, bushi]}}
expect: {verdict: illegal, step: 2, cites: [ninja.unkillable]}
reviewed: {figure.unkillable: lubwmr, ninja.choose: ybfiky, ninja.daimyo-monsters: rittrt,
  ninja.secret: xdvntk, ninja.strike: zkvowc, ninja.unkillable: cjqpgt}
