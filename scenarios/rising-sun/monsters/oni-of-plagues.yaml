game: rising-sun
question: Can Earth Dragon push a figure past Oni of Plagues?
answer: Not if its clan has more honor than the Oni's.
rules: [monster.oni-of-plagues]
standing: second-hand
source: faq-2
setup:
  honor: [koi, lotus, turtle]
  provinces:
    kansai: {koi: [bushi], lotus: [earth-dragon]}
    nagato: {turtle: [oni-of-plagues]}
steps:
  - resolve: {province: kansai, earth-dragon: [{clan: koi, figure: bushi, to: nagato}]}
expect:
  verdict: illegal
  step: 1
  cites: [monster.oni-of-plagues]
reviewed: {monster.oni-of-plagues: cuoppx}
