game: rising-sun
question: Is a merciful province safe from ninjas?
answer: By default, no. They strike before the mode takes hold.
rules: [merciful.spared]
standing: editorial
setup:
  honor: [koi, lotus, turtle]
  modes: [ninjas, merciful]
  provinces:
    edo: {lotus: [bushi]}
steps:
  - hide-ninja: {clan: koi, province: edo}
  - choose-merciful: {clan: lotus, province: edo}
  - strike: {clan: koi}
expect:
  verdict: resolved
  cites: [ninja.strike]
  assumed: [merciful-ninjas]
  state:
    provinces:
      edo: {lotus: []}
reviewed: {figure.kill: eoozdj, merciful.choose: gljkpr, merciful.spared: spjmos, modes.standalone: ermvlv,
  ninja.choose: ybfiky, ninja.lone-figure: mthrjm, ninja.no-presence: nfmvgi,
  ninja.secret: xdvntk, ninja.strike: zkvowc, tea.ceremony: dwbycd}
