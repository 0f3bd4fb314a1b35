game: rising-sun
question: Whom does Fire Dragon burn?
answer: One figure of each clan, its own included, but never a Daimyo.
rules: [monster.fire-dragon, battle.start]
standing: second-hand
source: faq-2
setup:
  honor: [koi, lotus, turtle]
  provinces:
    edo: {koi: [fire-dragon, bushi], lotus: [daimyo, bushi]}
  clans:
    koi: {coins: 1}
steps:
  - resolve:
      province: edo
      bids:
        koi: {poets: 1}
expect:
  verdict: resolved
  cites: [monster.fire-dragon, battle.start, figure.daimyo]
  state:
    clans:
      koi: {vp: 3}
    provinces:
      edo: {koi: [fire-dragon]}
reviewed: {battle.advantages: xumhhr, battle.bids: nhhhbl, battle.clans: ajmeqa, battle.outcome: eoiprk,
  battle.poets: kkwrub, battle.reparations: flbwkw, battle.start: fvfbxv,
  figure.daimyo: mtdqrr, figure.force: euixnm, figure.kill: eoozdj, monster.fire-dragon: acpvhz,
  tea.ceremony: dwbycd, war.order: hfuzpy, war.start: zzixue, war.token: hfxqzu}
