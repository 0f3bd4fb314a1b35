game: rising-sun
question: I have two Courages and take a token unopposed. What do I score?
answer: "4 VP."
rules: [cards.copies, card.courage]
standing: second-hand
source: summary
setup:
  honor: [koi, lotus, turtle]
  provinces:
    edo: {koi: [bushi]}
  clans:
    koi: {cards: [courage, courage]}
steps:
  - resolve: {province: edo}
expect:
  verdict: resolved
  cites: [cards.copies, card.courage]
  state:
    clans:
      koi: {vp: 4}
reviewed: {card.courage: kelyvv, cards.copies: ynfmjn, figure.force: euixnm, tea.ceremony: dwbycd,
  war.order: hfuzpy, war.start: zzixue, war.token: hfxqzu, war.unopposed: fzjhcy}
