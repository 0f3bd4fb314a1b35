game: rising-sun
question: Nure-Onna has survived a battle. May she cross to the next one?
answer: Yes, if a shipping route leads there.
rules: [monster.nure-onna]
standing: second-hand
source: forum-digest
setup:
  season: summer
  honor: [koi, lotus, turtle]
  provinces:
    kansai: {koi: [nure-onna], lotus: [bushi]}
    shikoku: {turtle: [bushi]}
steps:
  - resolve: {province: kansai}
  - resolve: {province: shikoku, nure-onna: true}
expect:
  verdict: resolved
  state:
    clans:
      koi:
        tokens: {summer: [kansai, shikoku]}
