game: rising-sun
question: Do Path of the Builder and Path of the Kannushi matter in a war?
answer: No. They act earlier, so enter the table as they left it.
rules: [card.path-of-the-builder, card.path-of-the-kannushi]
standing: second-hand
source: card-list
setup:
  honor: [koi, lotus, turtle]
  clans:
    koi: {cards: [path-of-the-builder, path-of-the-kannushi]}
steps:
  - start-war
expect:
  verdict: resolved
  cites: [card.path-of-the-builder, card.path-of-the-kannushi]
  state:
    clans:
      koi: {vp: 0, coins: 0}
reviewed: {card.path-of-the-builder: mferwd, card.path-of-the-kannushi: lhdeym, tea.ceremony: dwbycd,
  war.start: zzixue}
