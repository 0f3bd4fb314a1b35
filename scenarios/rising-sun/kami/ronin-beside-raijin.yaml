game: rising-sun
question: Do ronin count in Raijin's province?
answer: Yes. He silences only figures.
rules: [kami.raijin]
standing: second-hand
source: faq-2
setup:
  honor: [koi, lotus, turtle]
  provinces:
    edo: {koi: [raijin, bushi], lotus: [bushi]}
  clans:
    lotus: {coins: 1, ronin: 2}
steps:
  - resolve:
      province: edo
      bids:
        lotus: {ronin: 1}
expect:
  verdict: resolved
  state:
    clans:
      lotus:
        tokens: {spring: [edo]}
