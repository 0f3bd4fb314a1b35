game: rising-sun
question: The clan that I named wins on honor, with no force left. Does it pay?
answer: By default, yes. It won the battle.
rules: [ichiko.reward]
standing: editorial
setup:
  honor: [koi, lotus, turtle]
  modes: [ichiko]
  provinces:
    edo: {lotus: [bushi], turtle: [bushi]}
  clans:
    lotus: {coins: 2}
steps:
  - predict: {clan: koi, province: edo, winner: lotus}
  - resolve:
      province: edo
      bids:
        lotus: {seppuku: 1, hostage: 1}
expect:
  verdict: resolved
  cites: [ichiko.reward]
  assumed: [ichiko-win-on-zero]
  state:
    clans:
      koi:
        tokens: {spring: [edo]}
reviewed: {battle.advantages: xumhhr, battle.bids: nhhhbl, battle.clans: ajmeqa, battle.hostage: pkttcx,
  battle.outcome: eoiprk, battle.reparations: flbwkw, battle.seppuku: eygrhe,
  figure.force: euixnm, figure.kill: eoozdj, honor.change: fuwdkk, honor.ties: bcpzof,
  ichiko.predict: tgyoce, ichiko.reward: ikgmfd, ichiko.single: mvqdxt,
  modes.standalone: ermvlv, tea.ceremony: dwbycd, war.order: hfuzpy, war.start: zzixue,
  war.token: hfxqzu}
