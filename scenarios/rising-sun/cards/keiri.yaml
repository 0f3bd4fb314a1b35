game: rising-sun
question: With my Daimyo and Yurei in one province, does Way of the Keiri kill four?
answer: No. It kills up to two in each province.
rules: [card.way-of-the-keiri]
standing: second-hand
source: faq-2
setup:
  honor: [koi, lotus, turtle]
  provinces:
    edo: {koi: [daimyo, yurei], lotus: [bushi, bushi, bushi]}
  clans:
    koi: {cards: [way-of-the-keiri]}
steps:
  - start-war:
      way-of-the-keiri:
        edo:
          kill: {lotus: [bushi, bushi]}
expect:
  verdict: resolved
  cites: [card.way-of-the-keiri]
  state:
    clans:
      koi: {vp: 6}
    provinces:
      edo: {lotus: [bushi]}
reviewed: {card.way-of-the-keiri: qwymfa, figure.kill: eoozdj, tea.ceremony: dwbycd,
  war.start: zzixue}
