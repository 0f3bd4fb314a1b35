game: rising-sun
question: I win a merciful battle with Courage and Loyalty. How often does Loyalty pay?
answer: "By default, once: 2 VP for the battle, 2 for Courage and 1 for Loyalty."
rules: [card.loyalty]
standing: editorial
setup:
  honor: [koi, lotus, turtle]
  modes: [merciful]
  alliances: [[koi, turtle]]
  provinces:
    edo: {koi: [bushi], lotus: [bushi]}
  clans:
    koi: {cards: [courage, loyalty]}
steps:
  - choose-merciful: {clan: koi, province: edo}
  - resolve: {province: edo}
expect:
  verdict: resolved
  cites: [card.loyalty, card.courage]
  assumed: [merciful-vp-moment]
  state:
    clans:
      koi: {vp: 5}
reviewed: {battle.advantages: xumhhr, battle.clans: ajmeqa, battle.outcome: eoiprk,
  card.courage: kelyvv, card.loyalty: btyqiu, figure.force: euixnm, honor.ties: bcpzof,
  merciful.choose: gljkpr, merciful.reveal: eqojcv, merciful.spared: spjmos,
  merciful.vp: nnppgz, modes.standalone: ermvlv, tea.ceremony: dwbycd, war.order: hfuzpy,
  war.start: zzixue, war.token: hfxqzu}
