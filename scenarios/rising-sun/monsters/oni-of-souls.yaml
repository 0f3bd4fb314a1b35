game: rising-sun
question: Does Oni of Souls count an Oni in my reserve?
answer: "Yes: 2 VP for each that you have."
rules: [monster.oni-of-souls]
standing: second-hand
source: faq-2
setup:
  honor: [koi, lotus, turtle]
  provinces:
    edo: {koi: [oni-of-souls]}
  clans:
    koi: {cards: [oni-of-skulls]}
steps:
  - resolve: {province: edo}
expect:
  verdict: resolved
  cites: [monster.oni-of-souls]
  state:
    clans:
      koi: {vp: 4}
reviewed: {battle.with-figure: avspjp, figure.force: euixnm, monster.oni-of-souls: hhkumf,
  tea.ceremony: dwbycd, war.order: hfuzpy, war.start: zzixue, war.token: hfxqzu,
  war.unopposed: fzjhcy}
