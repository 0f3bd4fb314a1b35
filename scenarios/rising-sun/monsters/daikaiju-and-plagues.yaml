game: rising-sun
question: Can Daikaiju land beside a lower clan's Oni of Plagues?
answer: Yes. It is placed, and the Oni stops only moves.
rules: [monster.oni-of-plagues]
standing: second-hand
source: forum-digest
setup:
  season: autumn
  honor: [koi, lotus, turtle]
  provinces:
    edo: {turtle: [oni-of-plagues]}
  clans:
    koi: {cards: [daikaiju]}
steps:
  - start-war: {daikaiju: edo}
expect:
  verdict: resolved
  state:
    provinces:
      edo: {koi: [daikaiju]}
reviewed: {monster.daikaiju: yzjzbn, monster.oni-of-plagues: cuoppx, tea.ceremony: dwbycd,
  war.start: zzixue}
