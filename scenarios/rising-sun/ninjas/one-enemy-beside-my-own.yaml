game: rising-sun
question: My ninja strikes and finds one enemy beside my own figures. Who dies?
answer: >-
  The enemy, and one of yours. A ninja kills two figures where it can, and here your Bushi is the
  only other one. With a second enemy in the province, you would have a choice.
rules: [ninja.own-figure]
standing: official
source: comic-book-extras
setup:
  modes: [ninjas]
  honor: [koi, lotus, turtle]
  provinces:
    edo: {koi: [bushi], lotus: [shinto]}
steps:
  - hide-ninja: {clan: koi, province: edo}
  - strike: {clan: koi}
expect:
  verdict: resolved
  cites: [ninja.strike, ninja.own-figure]
  state:
    provinces: {edo: {koi: [], lotus: []}}
reviewed: {figure.kill: eoozdj, modes.standalone: ermvlv, ninja.choose: ybfiky, ninja.own-figure: coqxkz,
  ninja.secret: xdvntk, ninja.strike: zkvowc, tea.ceremony: dwbycd}
