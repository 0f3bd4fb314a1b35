game: rising-sun
question: Jorogumo holds my Bushi, and her clan commits Seppuku. Does my Bushi die?
answer: Yes, and it scores for her clan like one of its own.
rules: [monster.jorogumo]
standing: second-hand
source: forum-digest
setup:
  honor: [koi, lotus, turtle]
  provinces:
    edo: {koi: [bushi], lotus: [jorogumo]}
  clans:
    lotus: {coins: 1}
steps:
  - resolve:
      province: edo
      bids:
        lotus: {seppuku: 1}
expect:
  verdict: resolved
  cites: [monster.jorogumo]
  state:
    provinces:
      edo: {koi: [], lotus: []}
    clans:
      lotus: {vp: 2}
