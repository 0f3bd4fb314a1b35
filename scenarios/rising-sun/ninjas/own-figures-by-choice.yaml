game: rising-sun
question: May I kill my own figures on purpose, to score Righteousness?
answer: "By default, yes: a ninja kills any two, and they count as killed."
rules: [ninja.own-figure]
standing: editorial
setup:
  honor: [koi, lotus, turtle]
  modes: [ninjas]
  provinces:
    edo: {koi: [bushi, bushi], lotus: [bushi, shinto]}
  clans:
    koi: {cards: [righteousness]}
steps:
  - hide-ninja: {clan: koi, province: edo}
  - strike: {clan: koi, kill: {koi: [bushi, bushi]}}
expect:
  verdict: resolved
  cites: [card.righteousness]
  assumed: [ninja-own-by-choice, ninja-triggers]
  state:
    clans:
      koi: {vp: 2}
reviewed: {card.righteousness: onsydx, figure.kill: eoozdj, modes.standalone: ermvlv,
  ninja.choose: ybfiky, ninja.own-figure: coqxkz, ninja.secret: xdvntk,
  ninja.strike: zkvowc, tea.ceremony: dwbycd}
