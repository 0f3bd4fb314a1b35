game: rising-sun
question: What happens when a ninja kills a lone Phoenix?
answer: By default it dies once, earns its owner 1 VP and comes straight back.
rules: [monster.phoenix]
standing: editorial
setup:
  honor: [koi, lotus, turtle]
  modes: [ninjas]
  provinces:
    edo: {lotus: [phoenix]}
steps:
  - hide-ninja: {clan: koi, province: edo}
  - strike: {clan: koi}
expect:
  verdict: resolved
  cites: [monster.phoenix]
  assumed: [ninja-phoenix, ninja-triggers]
  state:
    clans:
      lotus: {vp: 1}
    provinces:
      edo: {lotus: [phoenix]}
reviewed: {figure.kill: eoozdj, modes.standalone: ermvlv, monster.phoenix: ggblwo,
  ninja.choose: ybfiky, ninja.daimyo-monsters: rittrt, ninja.lone-figure: mthrjm,
  ninja.no-presence: nfmvgi, ninja.secret: xdvntk, ninja.strike: zkvowc,
  tea.ceremony: dwbycd}
