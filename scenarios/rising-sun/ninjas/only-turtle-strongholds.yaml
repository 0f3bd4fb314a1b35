game: rising-sun
question: Can a ninja kill Turtle's strongholds?
answer: By default, no. They are tokens, so the ninja is spent for nothing.
rules: [ninja.unkillable]
standing: editorial
setup:
  honor: [koi, lotus, turtle]
  modes: [ninjas]
  provinces:
    edo: {turtle: [stronghold]}
steps:
  - hide-ninja: {clan: koi, province: edo}
  - strike: {clan: koi}
expect:
  verdict: resolved
  cites: [ninja.unkillable]
  assumed: [ninja-turtle-strongholds, ninja-no-target]
  state:
    provinces:
      edo: {turtle: [stronghold]}
reviewed: {modes.standalone: ermvlv, ninja.choose: ybfiky, ninja.secret: xdvntk, ninja.strike: zkvowc,
  ninja.unkillable: cjqpgt, tea.ceremony: dwbycd}
