game: rising-sun
question: Every clan ends on 0 force, and my hostage's owner has no VP. What happens?
answer: The highest honor wins. The hostage is taken, but brings no VP.
rules: [battle.outcome, battle.hostage]
standing: official
source: rulebook
setup:
  honor: [koi, lotus, turtle]
  provinces:
    edo: {koi: [bushi], lotus: [bushi]}
  clans:
    lotus: {coins: 2}
steps:
  - resolve:
      province: edo
      bids:
        lotus: {seppuku: 1, hostage: 1}
expect:
  verdict: resolved
  cites: [battle.outcome, battle.hostage, battle.clans]
  state:
    honor: [lotus, koi, turtle]
    clans:
      lotus: {vp: 1, tokens: {spring: [edo]}, hostages: {koi: [bushi]}}
reviewed: {battle.advantages: xumhhr, battle.bids: nhhhbl, battle.clans: ajmeqa, battle.hostage: pkttcx,
  battle.outcome: eoiprk, battle.reparations: flbwkw, battle.seppuku: eygrhe,
  figure.force: euixnm, figure.kill: eoozdj, honor.change: fuwdkk, honor.ties: bcpzof,
  tea.ceremony: dwbycd, war.order: hfuzpy, war.start: zzixue, war.token: hfxqzu}
