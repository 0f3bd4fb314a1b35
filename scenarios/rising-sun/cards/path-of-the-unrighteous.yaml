game: rising-sun
question: Does the checker apply Path of the Unrighteous?
answer: No. When it could act, the outcome says that it is left out.
rules: [card.path-of-the-unrighteous]
standing: second-hand
source: card-list
setup:
  honor: [koi, lotus, turtle]
  clans:
    koi: {cards: [path-of-the-unrighteous]}
steps:
  - betray: {clan: koi}
expect:
  verdict: resolved
  unmodelled: [card.path-of-the-unrighteous]
reviewed: {card.path-of-the-unrighteous: ppffem, politics.betray: mskola, politics.phase: detrvu,
  tea.ceremony: dwbycd}
