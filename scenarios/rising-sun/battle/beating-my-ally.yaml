game: rising-sun
question: I beat my ally and a third clan. What happens to my ally?
answer: Its figures live, and as a loser it shares your reparations.
rules: [battle.ally, figure.force]
standing: derived
source: rulebook
setup:
  honor: [koi, lotus, turtle]
  alliances: [[koi, lotus]]
  provinces:
    edo: {koi: [bushi, bushi], lotus: [bushi], turtle: [bushi]}
  clans:
    koi: {coins: 2}
steps:
  - resolve:
      province: edo
      bids:
        koi: {poets: 2}
expect:
  verdict: resolved
  cites: [battle.ally, figure.force]
  state:
    clans:
      koi: {vp: 1}
      lotus: {coins: 1}
      turtle: {coins: 1}
    provinces:
      edo: {lotus: [bushi], turtle: []}
reviewed: {battle.advantages: xumhhr, battle.ally: sjsehi, battle.bids: nhhhbl, battle.clans: ajmeqa,
  battle.outcome: eoiprk, battle.poets: kkwrub, battle.reparations: flbwkw,
  figure.force: euixnm, figure.kill: eoozdj, tea.ceremony: dwbycd, war.order: hfuzpy,
  war.start: zzixue, war.token: hfxqzu}
