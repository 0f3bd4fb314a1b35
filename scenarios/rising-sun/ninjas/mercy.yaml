game: rising-sun
question: Can Mercy call off my ninja?
answer: By default it spares the enemy, for 2 VP. Your own figure still dies.
rules: [card.mercy]
standing: editorial
setup:
  honor: [koi, lotus, turtle]
  modes: [ninjas]
  provinces:
    edo: {koi: [bushi], lotus: [shinto]}
  clans:
    koi: {cards: [mercy]}
steps:
  - hide-ninja: {clan: koi, province: edo}
  - strike: {clan: koi, mercy: [every-kill]}
expect:
  verdict: resolved
  cites: [card.mercy]
  assumed: [ninja-mercy]
  state:
    clans:
      koi: {vp: 2}
    provinces:
      edo: {koi: [], lotus: [shinto]}
reviewed: {card.mercy: mrnbyp, figure.kill: eoozdj, modes.standalone: ermvlv, ninja.choose: ybfiky,
  ninja.own-figure: coqxkz, ninja.secret: xdvntk, ninja.strike: zkvowc,
  tea.ceremony: dwbycd}
