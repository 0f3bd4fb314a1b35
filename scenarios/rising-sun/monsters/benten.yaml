game: rising-sun
question: Does the checker play Benten's push or Jinmenju's summon?
answer: No. It says so when Benten arrives, and Jinmenju does nothing in a war.
rules: [monster.benten, monster.jinmenju]
standing: second-hand
source: card-list
setup:
  honor: [koi, sun]
  provinces:
    edo: {koi: [jinmenju], sun: [stronghold]}
  clans:
    sun: {cards: [benten]}
steps:
  - summon: {clan: sun, figure: benten, province: edo}
  - start-war
expect:
  verdict: resolved
  cites: [monster.jinmenju]
  unmodelled: [monster.benten]
reviewed: {monster.benten: mfcbje, monster.jinmenju: omidwe, politics.summon: vzxvjh,
  tea.ceremony: dwbycd, war.start: zzixue}
