game: rising-sun
question: Does River Dragon beat a Daimyo with Path of the Dragon?
answer: Yes, by 5 force to 4.
rules: [monster.river-dragon, card.path-of-the-dragon]
standing: second-hand
source: card-list
setup:
  honor: [koi, lotus, turtle]
  provinces:
    edo: {koi: [daimyo], lotus: [river-dragon]}
  clans:
    koi: {cards: [path-of-the-dragon]}
steps:
  - resolve: {province: edo}
expect:
  verdict: resolved
  cites: [monster.river-dragon, card.path-of-the-dragon]
  state:
    clans:
      lotus:
        tokens: {spring: [edo]}
reviewed: {battle.advantages: xumhhr, battle.clans: ajmeqa, battle.outcome: eoiprk,
  card.path-of-the-dragon: ucjyzz, figure.force: euixnm, figure.kill: eoozdj,
  monster.river-dragon: iubrqa, tea.ceremony: dwbycd, war.order: hfuzpy,
  war.start: zzixue, war.token: hfxqzu}
