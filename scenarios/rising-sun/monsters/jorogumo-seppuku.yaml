game: rising-sun
question: Jorogumo holds my Bushi, and her clan commits Seppuku. Does my Bushi die?
answer: Yes, and it scores for her clan like one of its own.
rules: [monster.jorogumo]
standing: second-hand
source: forum-digest
setup:
  honor: [koi, lotus, turtle]
  provinces:
    edo: {koi: [bushi], lotus: [jorogumo]}
  clans:
    lotus: {coins: 1}
steps:
  - resolve:
      province: edo
      bids:
        lotus: {seppuku: 1}
expect:
  verdict: resolved
  cites: [monster.jorogumo]
  state:
    provinces:
      edo: {koi: [], lotus: []}
    clans:
      lotus: {vp: 2}
reviewed: {battle.advantages: xumhhr, battle.bids: nhhhbl, battle.clans: ajmeqa, battle.outcome: eoiprk,
  battle.reparations: flbwkw, battle.seppuku: eygrhe, battle.start: fvfbxv,
  figure.force: euixnm, figure.kill: eoozdj, honor.change: fuwdkk, honor.ties: bcpzof,
  monster.jorogumo: yndfxb, tea.ceremony: dwbycd, war.order: hfuzpy, war.start: zzixue,
  war.token: hfxqzu}
