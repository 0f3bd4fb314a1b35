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
