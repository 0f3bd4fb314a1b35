game: rising-sun
question: Phoenix commits Seppuku, returns and loses. What do the Poets score?
answer: "2 VP, one for each death. Its owner has 1 for Seppuku and 2 from Phoenix."
rules: [monster.phoenix]
standing: second-hand
source: faq-2
setup:
  honor: [koi, lotus, turtle]
  provinces:
    edo: {koi: [bushi, bushi], lotus: [phoenix]}
  clans:
    koi: {coins: 1}
    lotus: {coins: 1}
steps:
  - resolve:
      province: edo
      bids:
        koi: {poets: 1}
        lotus: {seppuku: 1}
expect:
  verdict: resolved
  cites: [monster.phoenix]
  state:
    clans:
      koi: {vp: 2}
      lotus: {vp: 3}
    provinces:
      edo: {lotus: [phoenix]}
reviewed: {battle.advantages: xumhhr, battle.bids: nhhhbl, battle.clans: ajmeqa, battle.outcome: eoiprk,
  battle.poets: kkwrub, battle.reparations: flbwkw, battle.seppuku: eygrhe,
  figure.force: euixnm, figure.kill: eoozdj, honor.change: fuwdkk, monster.phoenix: ggblwo,
  tea.ceremony: dwbycd, war.order: hfuzpy, war.start: zzixue, war.token: hfxqzu}
