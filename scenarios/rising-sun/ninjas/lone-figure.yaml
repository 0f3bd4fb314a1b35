game: rising-sun
question: Can my ninja strike a single figure, where I have none?
answer: Yes. It kills that one.
rules: [ninja.lone-figure, ninja.no-presence]
standing: official
source: comic-book-extras
setup:
  honor: [koi, lotus, turtle]
  modes: [ninjas]
  provinces:
    edo: {lotus: [daimyo]}
steps:
  - hide-ninja: {clan: koi, province: edo}
  - strike: {clan: koi}
expect:
  verdict: resolved
  cites: [ninja.lone-figure, ninja.no-presence]
  state:
    provinces:
      edo: {lotus: []}
reviewed: {figure.kill: eoozdj, modes.standalone: ermvlv, ninja.choose: ybfiky, ninja.daimyo-monsters: rittrt,
  ninja.lone-figure: mthrjm, ninja.no-presence: nfmvgi, ninja.secret: xdvntk,
  ninja.strike: zkvowc, tea.ceremony: dwbycd}
