game: rising-sun
question: Does the checker apply Path of Sengoku?
answer: No. When it could act, the outcome says that it is left out.
rules: [card.path-of-sengoku]
standing: second-hand
source: card-list
setup:
  honor: [koi, lotus, turtle]
  clans:
    koi: {cards: [path-of-sengoku]}
steps:
  - harvest: {clan: koi}
expect:
  verdict: resolved
  unmodelled: [card.path-of-sengoku]
reviewed: {card.path-of-sengoku: ewmtgi, politics.harvest: urklfp, politics.phase: detrvu,
  tea.ceremony: dwbycd}
