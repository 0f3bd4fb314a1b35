game: rising-sun
question: Does Justice pay for my ninja's kills?
answer: "By default, yes: 3 VP, once, even for two clans' figures."
rules: [card.justice]
standing: editorial
setup:
  honor: [koi, lotus, turtle]
  modes: [ninjas]
  provinces:
    edo: {lotus: [bushi], turtle: [bushi]}
  clans:
    koi: {cards: [justice]}
steps:
  - hide-ninja: {clan: koi, province: edo}
  - strike: {clan: koi}
expect:
  verdict: resolved
  cites: [card.justice]
  assumed: [ninja-killer, justice-per-clan]
  state:
    clans:
      koi: {vp: 3}
reviewed: {card.justice: jgqnhc, figure.kill: eoozdj, modes.standalone: ermvlv, ninja.choose: ybfiky,
  ninja.no-presence: nfmvgi, ninja.secret: xdvntk, ninja.strike: zkvowc,
  tea.ceremony: dwbycd}
