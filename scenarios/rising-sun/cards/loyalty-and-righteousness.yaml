game: rising-sun
question: Two figures commit Seppuku with Righteousness, and I win the Poets. How often does Loyalty pay?
answer: "Twice, once for each advantage: 2 + 2 + 1 for Seppuku, then 2 + 1."
rules: [card.righteousness, card.loyalty]
standing: second-hand
source: faq-2
setup:
  honor: [koi, lotus, turtle]
  alliances: [[koi, turtle]]
  provinces:
    edo: {koi: [bushi, bushi], lotus: [bushi]}
  clans:
    koi: {coins: 2, cards: [righteousness, loyalty]}
steps:
  - resolve:
      province: edo
      bids:
        koi: {seppuku: 1, poets: 1}
expect:
  verdict: resolved
  cites: [card.righteousness, card.loyalty]
  state:
    clans:
      koi: {vp: 8}
reviewed: {battle.advantages: xumhhr, battle.bids: nhhhbl, battle.clans: ajmeqa, battle.outcome: eoiprk,
  battle.poets: kkwrub, battle.reparations: flbwkw, battle.seppuku: eygrhe,
  card.loyalty: btyqiu, card.righteousness: onsydx, figure.force: euixnm,
  figure.kill: eoozdj, honor.change: fuwdkk, tea.ceremony: dwbycd, war.order: hfuzpy,
  war.start: zzixue, war.token: hfxqzu}
