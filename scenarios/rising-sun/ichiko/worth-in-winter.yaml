game: rising-sun
question: What is a diverted token worth in Winter?
answer: By default, as much as any. Here it scores 3 VP and completes a set worth 10, on top of 2 for the Spring tokens.
rules: [winter.sets]
standing: editorial
setup:
  honor: [koi, lotus, turtle]
  modes: [ichiko]
  season: autumn
  provinces:
    edo: {lotus: [bushi, bushi], turtle: [bushi]}
  clans:
    koi:
      tokens: {spring: [oshu, kyoto]}
steps:
  - predict: {clan: koi, province: edo, winner: lotus}
  - resolve: {province: edo}
  - next-season
expect:
  verdict: resolved
  cites: [winter.sets]
  assumed: [ichiko-set-bonus]
  state:
    winners: [koi]
    clans:
      koi: {vp: 15}
reviewed: {battle.advantages: xumhhr, battle.clans: ajmeqa, battle.outcome: eoiprk,
  figure.force: euixnm, figure.kill: eoozdj, ichiko.predict: tgyoce, ichiko.return: pcqvpe,
  ichiko.reward: ikgmfd, ichiko.single: mvqdxt, modes.standalone: ermvlv,
  season.cleanup: rttfqj, tea.ceremony: dwbycd, war.order: hfuzpy, war.start: zzixue,
  war.token: hfxqzu, winter.scoring: kbhxgj, winter.sets: ogaxek, winter.tokens: hoorrd,
  winter.winner: ucqcfl}
