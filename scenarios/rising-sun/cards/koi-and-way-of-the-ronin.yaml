game: rising-sun
question: Does Koi turn the ronin from Way of the Ronin into coins?
answer: By default, yes, so it has no ronin left in the war. Here they join the Moneylender's 5.
rules: [card.way-of-the-ronin, card.way-of-the-moneylender]
standing: editorial
setup:
  honor: [koi, lotus, turtle]
  clans:
    koi: {cards: [way-of-the-ronin, way-of-the-moneylender]}
steps:
  - start-war
expect:
  verdict: resolved
  cites: [card.way-of-the-ronin, card.way-of-the-moneylender]
  assumed: [koi-exchange]
  state:
    clans:
      koi: {coins: 7, ronin: 0}
reviewed: {card.way-of-the-moneylender: pqlgqt, card.way-of-the-ronin: wgsybs, clan.koi: lffymm,
  tea.ceremony: dwbycd, war.start: zzixue}
