game: rising-sun
question: Must Way of Naginata's move be to an adjacent province?
answer: No.
rules: [card.way-of-naginata]
standing: second-hand
source: card-list
setup:
  honor: [koi, lotus, turtle]
  provinces:
    hokkaido: {lotus: [bushi]}
  clans:
    lotus: {cards: [way-of-naginata]}
steps:
  - start-war: {way-of-naginata: [{clan: lotus, from: hokkaido, to: shikoku}]}
expect:
  verdict: resolved
  cites: [card.way-of-naginata]
  state:
    provinces:
      shikoku: {lotus: [bushi]}
reviewed: {card.way-of-naginata: njjkbe, tea.ceremony: dwbycd, war.start: zzixue}
