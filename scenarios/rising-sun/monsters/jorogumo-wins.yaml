game: rising-sun
question: Jorogumo holds my Bushi, and her clan wins. Does my Bushi die?
answer: No. It is on the winning side, and comes back to you afterwards.
rules: [monster.jorogumo]
standing: second-hand
source: forum-digest
setup:
  honor: [koi, lotus, turtle]
  provinces:
    edo: {koi: [bushi], lotus: [jorogumo]}
steps:
  - resolve: {province: edo}
expect:
  verdict: resolved
  state:
    provinces:
      edo: {koi: [bushi], lotus: [jorogumo]}
    clans:
      lotus:
        tokens: {spring: [edo]}
reviewed: {battle.advantages: xumhhr, battle.clans: ajmeqa, battle.outcome: eoiprk,
  battle.start: fvfbxv, figure.force: euixnm, monster.jorogumo: yndfxb,
  tea.ceremony: dwbycd, war.order: hfuzpy, war.start: zzixue, war.token: hfxqzu}
