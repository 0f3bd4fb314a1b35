game: rising-sun
question: Two clans chose the same merciful province. Does its winner score twice?
answer: No. It gains Summer's 3 VP once.
rules: [merciful.no-stack]
standing: official
source: comic-book-extras
setup:
  season: summer
  modes: [merciful]
  honor: [lotus, turtle, bonsai]
  clans: {bonsai: {coins: 1}}
  provinces:
    kyushu: {lotus: [bushi, bushi, daimyo], bonsai: [bushi, shinto]}
steps:
  - choose-merciful: {clan: turtle, province: kyushu}
  - choose-merciful: {clan: bonsai, province: kyushu}
  - resolve: {province: kyushu, bids: {bonsai: {poets: 1}}}
expect:
  verdict: resolved
  cites: [merciful.vp, merciful.spared, merciful.no-stack]
  state:
    provinces: {kyushu: {bonsai: [bushi, shinto]}}
    clans: {lotus: {vp: 3, tokens: {summer: [kyushu]}}, bonsai: {vp: 0, coins: 0}}
reviewed: {battle.advantages: xumhhr, battle.bids: nhhhbl, battle.clans: ajmeqa, battle.outcome: eoiprk,
  battle.poets: kkwrub, battle.reparations: flbwkw, figure.force: euixnm,
  merciful.choose: gljkpr, merciful.no-stack: luckci, merciful.reveal: eqojcv,
  merciful.spared: spjmos, merciful.vp: nnppgz, modes.standalone: ermvlv,
  tea.ceremony: dwbycd, war.order: hfuzpy, war.start: zzixue, war.token: hfxqzu}
