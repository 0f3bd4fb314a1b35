game: rising-sun
question: Two enemies stand beside my own figure. Must mine still die?
answer: No. Your ninja can take both enemies.
rules: [ninja.own-figure]
standing: derived
source: comic-book-extras
setup:
  modes: [ninjas]
  honor: [koi, lotus, turtle]
  provinces:
    edo: {koi: [bushi], lotus: [shinto], turtle: [bushi]}
steps:
  - hide-ninja: {clan: koi, province: edo}
  - strike: {clan: koi, kill: {lotus: [shinto], turtle: [bushi]}}
expect:
  verdict: resolved
  state:
    provinces:
      edo: {koi: [bushi], lotus: [], turtle: []}
reviewed: {figure.kill: eoozdj, modes.standalone: ermvlv, ninja.choose: ybfiky, ninja.own-figure: coqxkz,
  ninja.secret: xdvntk, ninja.strike: zkvowc, tea.ceremony: dwbycd}
