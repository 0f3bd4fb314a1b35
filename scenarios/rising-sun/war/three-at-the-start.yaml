game: rising-sun
question: Three clans have effects at the start of the War phase. In what order do they act?
answer: The highest honor picks first or last, then the next does. Koi goes last and Lotus after Turtle, so each finds coins to take.
rules: [honor.timing]
standing: second-hand
source: forum-digest
setup:
  honor: [koi, lotus, turtle]
  clans:
    koi: {cards: [way-of-the-righteous]}
    lotus: {cards: [way-of-the-righteous]}
    turtle: {cards: [way-of-the-shogun]}
steps:
  - start-war:
      timing: {koi: last, lotus: last}
expect:
  verdict: resolved
  cites: [honor.timing]
  state:
    clans:
      koi: {coins: 2}
      lotus: {coins: 0}
      turtle: {coins: 1}
reviewed: {card.way-of-the-righteous: pjxpuc, card.way-of-the-shogun: hgnveq, honor.timing: xiycsg,
  tea.ceremony: dwbycd, war.start: zzixue}
