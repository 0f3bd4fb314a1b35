game: rising-sun
question: My ally wins the battle and kills an Oni. Does my Boldness pay?
answer: No. The kill must be yours.
rules: [card.boldness]
standing: second-hand
source: forum-digest
setup:
  honor: [koi, lotus, turtle]
  alliances: [[koi, lotus]]
  provinces:
    edo: {koi: [river-dragon], lotus: [bushi], turtle: [oni-of-skulls]}
  clans:
    lotus: {cards: [boldness]}
steps:
  - resolve: {province: edo}
expect:
  verdict: resolved
  state:
    provinces:
      edo: {turtle: []}
    clans:
      lotus: {vp: 0}
reviewed: {battle.advantages: xumhhr, battle.ally: sjsehi, battle.clans: ajmeqa, battle.outcome: eoiprk,
  card.boldness: zgfmin, figure.force: euixnm, figure.kill: eoozdj, monster.oni-of-skulls: gwnfkn,
  monster.river-dragon: iubrqa, tea.ceremony: dwbycd, war.order: hfuzpy,
  war.start: zzixue, war.token: hfxqzu}
