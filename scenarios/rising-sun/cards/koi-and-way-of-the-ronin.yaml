game: rising-sun
question: Does Koi turn the ronin from Way of the Ronin into coins?
answer: If it chooses to resolve the card first. Here they join the Moneylender's 5.
rules: [card.way-of-the-ronin, card.way-of-the-moneylender]
standing: editorial
setup:
  honor: [koi, lotus, turtle]
  clans:
    koi: {cards: [way-of-the-ronin, way-of-the-moneylender]}
steps:
  - start-war:
      order: {koi: [way-of-the-ronin, koi]}
expect:
  verdict: resolved
  cites: [card.way-of-the-ronin, card.way-of-the-moneylender]
  state:
    clans:
      koi: {coins: 7, ronin: 0}
