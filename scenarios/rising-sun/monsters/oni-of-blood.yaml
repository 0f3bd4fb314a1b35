game: rising-sun
question: Must I be last on the whole track for Oni of Blood's 4 force?
answer: No, only last among the clans in its province.
rules: [monster.oni-of-blood]
standing: second-hand
source: forum-digest
setup:
  honor: [koi, lotus, turtle]
  provinces:
    edo: {koi: [bushi, bushi, bushi], lotus: [oni-of-blood]}
steps:
  - resolve: {province: edo}
expect:
  verdict: resolved
  cites: [monster.oni-of-blood]
  state:
    clans:
      lotus:
        tokens: {spring: [edo]}
reviewed: {battle.advantages: xumhhr, battle.clans: ajmeqa, battle.outcome: eoiprk,
  figure.force: euixnm, figure.kill: eoozdj, monster.oni-of-blood: ynxmea,
  tea.ceremony: dwbycd, war.order: hfuzpy, war.start: zzixue, war.token: hfxqzu}
