game: rising-sun
question: Does the checker apply Way of the Merchant?
answer: No. When it could act, the outcome says that it is left out.
rules: [card.way-of-the-merchant]
standing: second-hand
source: card-list
setup:
  honor: [koi, lotus, turtle]
  clans:
    lotus: {coins: 3}
    koi: {cards: [way-of-the-merchant]}
steps:
  - harvest: {clan: koi}
expect:
  verdict: resolved
  unmodelled: [card.way-of-the-merchant]
reviewed: {card.way-of-the-merchant: tlkopu, politics.harvest: urklfp, politics.phase: detrvu,
  tea.ceremony: dwbycd}
