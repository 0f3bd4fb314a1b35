game: rising-sun
question: Does the checker apply Generosity?
answer: No. When it could act, the outcome says that it is left out.
rules: [card.generosity]
standing: second-hand
source: card-list
setup:
  honor: [koi, lotus, turtle]
  clans:
    koi: {cards: [generosity]}
steps:
  - harvest: {clan: koi}
expect:
  verdict: resolved
  unmodelled: [card.generosity]
reviewed: {card.generosity: kqlfga, politics.harvest: urklfp, politics.phase: detrvu,
  tea.ceremony: dwbycd}
