game: rising-sun
question: When is Bishamon 4 force?
answer: While an opponent's monster is there.
rules: [monster.bishamon]
standing: second-hand
source: card-list
setup:
  honor: [koi, sun]
  provinces:
    edo: {koi: [komainu, bushi, bushi], sun: [bishamon]}
steps:
  - resolve: {province: edo}
expect:
  verdict: resolved
  cites: [monster.bishamon]
  state:
    clans:
      sun:
        tokens: {spring: [edo]}
reviewed: {battle.advantages: xumhhr, battle.clans: ajmeqa, battle.outcome: eoiprk,
  figure.force: euixnm, figure.kill: eoozdj, monster.bishamon: jltjjn, monster.komainu: ygecek,
  tea.ceremony: dwbycd, war.order: hfuzpy, war.start: zzixue, war.token: hfxqzu}
