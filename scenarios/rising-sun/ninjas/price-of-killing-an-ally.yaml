game: rising-sun
question: Does killing my ally's figure with a ninja break the alliance or cost honor?
answer: By default, neither. The text allows the kill and names no price.
rules: [ninja.allies]
standing: editorial
setup:
  modes: [ninjas]
  honor: [koi, lotus, turtle]
  alliances: [[koi, lotus]]
  provinces:
    edo: {lotus: [bushi]}
steps:
  - hide-ninja: {clan: koi, province: edo}
  - strike: {clan: koi}
expect:
  verdict: resolved
  cites: [ninja.allies]
  assumed: [ninja-ally-cost]
  state: {honor: [koi, lotus, turtle], alliances: [[koi, lotus]]}
reviewed: {figure.kill: eoozdj, modes.standalone: ermvlv, ninja.allies: uafcff, ninja.choose: ybfiky,
  ninja.lone-figure: mthrjm, ninja.no-presence: nfmvgi, ninja.secret: xdvntk,
  ninja.strike: zkvowc, tea.ceremony: dwbycd}
