game: rising-sun
question: Is every battle merciful in this mode?
answer: No. In a province that nobody picked, the losers die and the winner gains no VP.
rules: [merciful.reveal]
standing: derived
source: comic-book-extras
setup:
  modes: [merciful]
  honor: [koi, lotus, turtle]
  war: [edo, kyoto]
  provinces:
    edo: {koi: [bushi, bushi], lotus: [bushi]}
steps:
  - choose-merciful: {clan: lotus, province: kyoto}
  - resolve: {province: edo}
expect:
  verdict: resolved
  cites: [merciful.reveal]
  state:
    provinces:
      edo: {lotus: []}
    clans:
      koi: {vp: 0}
reviewed: {battle.advantages: xumhhr, battle.clans: ajmeqa, battle.outcome: eoiprk,
  figure.force: euixnm, figure.kill: eoozdj, merciful.choose: gljkpr, merciful.reveal: eqojcv,
  modes.standalone: ermvlv, tea.ceremony: dwbycd, war.order: hfuzpy, war.start: zzixue,
  war.token: hfxqzu}
