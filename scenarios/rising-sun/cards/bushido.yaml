game: rising-sun
question: Does Loyalty pay for each Virtue that Way of Bushido counts?
answer: "No, once: 4 VP for two Virtues, and 1 more."
rules: [card.way-of-bushido]
standing: second-hand
source: forum-digest
setup:
  honor: [koi, lotus, turtle]
  alliances: [[lotus, turtle]]
  clans:
    lotus: {cards: [way-of-bushido, loyalty, courage]}
steps:
  - start-war
expect:
  verdict: resolved
  cites: [card.way-of-bushido]
  state:
    clans:
      lotus: {vp: 5, coins: 4}
reviewed: {card.loyalty: btyqiu, card.way-of-bushido: jqqdxk, tea.ceremony: dwbycd,
  war.start: zzixue}
