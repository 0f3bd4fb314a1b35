game: rising-sun
question: Does a figure that cannot be killed die in Seppuku?
answer: By default, no, and it earns nothing.
rules: [figure.unkillable]
standing: editorial
setup:
  honor: [koi, lotus, turtle]
  provinces:
    edo: {koi: [bushi], lotus: [bushi, {figure: shinto, unkillable: true}]}
  clans:
    lotus: {coins: 1}
steps:
  - resolve:
      province: edo
      bids:
        lotus: {seppuku: 1}
expect:
  verdict: resolved
  cites: [figure.unkillable]
  assumed: [protected-seppuku]
  state:
    clans:
      lotus: {vp: 1}
