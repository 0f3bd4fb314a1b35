game: rising-sun
question: One of the two enemies is a Kami. Does my own figure have to die?
answer: By default, yes. The Kami is no target, so your figure is the second kill.
rules: [ninja.unkillable]
standing: editorial
setup:
  honor: [koi, lotus, turtle]
  modes: [ninjas]
  provinces:
    edo: {koi: [bushi], lotus: [bushi, hachiman]}
steps:
  - hide-ninja: {clan: koi, province: edo}
  - strike: {clan: koi}
expect:
  verdict: resolved
  cites: [ninja.unkillable, ninja.own-figure]
  assumed: [ninja-protected-enemy]
  state:
    provinces:
      edo: {koi: [], lotus: [hachiman]}
reviewed: {figure.kill: eoozdj, modes.standalone: ermvlv, ninja.choose: ybfiky, ninja.own-figure: coqxkz,
  ninja.secret: xdvntk, ninja.strike: zkvowc, ninja.unkillable: cjqpgt,
  tea.ceremony: dwbycd}
