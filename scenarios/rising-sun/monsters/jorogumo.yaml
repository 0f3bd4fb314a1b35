game: rising-sun
question: Jorogumo takes a Bushi that has Way of the Katana. Does it keep 2 force?
answer: No. It is 1 force for its new clan, so here the old clan wins the tie at 2, and kills it.
rules: [monster.jorogumo, card.way-of-the-katana]
standing: second-hand
source: faq-2
setup:
  honor: [koi, lotus, turtle]
  provinces:
    edo: {koi: [bushi, bushi], lotus: [jorogumo]}
  clans:
    koi: {cards: [way-of-the-katana]}
steps:
  - resolve: {province: edo}
expect:
  verdict: resolved
  cites: [monster.jorogumo, card.way-of-the-katana]
  state:
    clans:
      koi:
        tokens: {spring: [edo]}
    provinces:
      edo: {koi: [bushi], lotus: []}
reviewed: {battle.advantages: xumhhr, battle.clans: ajmeqa, battle.outcome: eoiprk,
  battle.start: fvfbxv, card.way-of-the-katana: kurkev, figure.force: euixnm,
  figure.kill: eoozdj, honor.ties: bcpzof, monster.jorogumo: yndfxb, tea.ceremony: dwbycd,
  war.order: hfuzpy, war.start: zzixue, war.token: hfxqzu}
