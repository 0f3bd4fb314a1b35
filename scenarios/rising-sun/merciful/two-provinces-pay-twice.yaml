game: rising-sun
question: I win two different merciful battles. Do both pay?
answer: "Yes: 4 VP each in Autumn. Only picks of the same province fail to add up."
rules: [merciful.no-stack]
standing: derived
source: comic-book-extras
setup:
  honor: [koi, lotus, turtle]
  modes: [merciful]
  season: autumn
  provinces:
    edo: {koi: [bushi], lotus: [bushi]}
    kyoto: {koi: [bushi], lotus: [bushi]}
steps:
  - choose-merciful: {clan: koi, province: edo}
  - choose-merciful: {clan: lotus, province: kyoto}
  - resolve: {province: edo}
  - resolve: {province: kyoto}
expect:
  verdict: resolved
  cites: [merciful.vp]
  state:
    clans:
      koi: {vp: 8}
reviewed: {battle.advantages: xumhhr, battle.clans: ajmeqa, battle.outcome: eoiprk,
  figure.force: euixnm, honor.ties: bcpzof, merciful.choose: gljkpr, merciful.no-stack: luckci,
  merciful.reveal: eqojcv, merciful.spared: spjmos, merciful.vp: nnppgz,
  modes.standalone: ermvlv, tea.ceremony: dwbycd, war.order: hfuzpy, war.start: zzixue,
  war.token: hfxqzu}
