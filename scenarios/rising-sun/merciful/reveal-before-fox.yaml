game: rising-sun
question: Does Fox see the merciful picks before it places its Bushi?
answer: By default, yes.
rules: [merciful.reveal]
standing: editorial
setup:
  honor: [koi, fox]
  modes: [merciful]
  war: [edo]
steps:
  - choose-merciful: {clan: koi, province: edo}
  - start-war: {fox: [edo]}
expect:
  verdict: resolved
  cites: [merciful.reveal]
  assumed: [merciful-reveal-when]
  state:
    provinces:
      edo: {fox: [bushi]}
reviewed: {clan.fox: ohcqwt, merciful.choose: gljkpr, merciful.reveal: eqojcv, modes.standalone: ermvlv,
  tea.ceremony: dwbycd, war.start: zzixue}
