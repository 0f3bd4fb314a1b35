game: rising-sun
question: Can I take a Daimyo hostage, or Yurei?
answer: No. Yurei counts as a Daimyo, and a Daimyo is immune.
rules: [figure.daimyo, monster.yurei]
standing: second-hand
source: card-list
setup:
  honor: [koi, lotus, turtle]
  provinces:
    edo: {koi: [bushi], lotus: [yurei]}
  clans:
    koi: {coins: 1}
steps:
  - resolve:
      province: edo
      bids:
        koi: {hostage: 1}
      hostage: {lotus: [yurei]}
expect:
  verdict: illegal
  step: 1
  cites: [figure.daimyo]
reviewed: {battle.hostage: pkttcx, figure.daimyo: mtdqrr, monster.yurei: iqstol}
