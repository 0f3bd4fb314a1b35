game: rising-sun
question: Does my Daimyo die in Seppuku too?
answer: Yes. All your figures die, each for 1 VP and one step of honor.
rules: [battle.seppuku, honor.change]
standing: derived
source: rulebook
setup:
  honor: [koi, lotus, turtle]
  provinces:
    edo: {koi: [bushi], turtle: [bushi, daimyo]}
  clans:
    turtle: {coins: 1}
steps:
  - resolve:
      province: edo
      bids:
        turtle: {seppuku: 1}
expect:
  verdict: resolved
  cites: [battle.seppuku, honor.change]
  state:
    honor: [turtle, koi, lotus]
    clans:
      turtle: {vp: 2}
    provinces:
      edo: {turtle: []}
reviewed: {battle.advantages: xumhhr, battle.bids: nhhhbl, battle.clans: ajmeqa, battle.outcome: eoiprk,
  battle.reparations: flbwkw, battle.seppuku: eygrhe, figure.force: euixnm,
  figure.kill: eoozdj, honor.change: fuwdkk, tea.ceremony: dwbycd, war.order: hfuzpy,
  war.start: zzixue, war.token: hfxqzu}
