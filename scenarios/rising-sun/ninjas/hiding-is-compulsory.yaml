game: rising-sun
question: I do not plan to strike. May I skip hiding my ninja?
answer: No. The strike is optional, but every player picks a province.
rules: [ninja.optional]
standing: derived
source: comic-book-extras
setup:
  modes: [ninjas]
  honor: [koi, lotus, turtle]
  war: [edo]
steps:
  - hide-ninja: {clan: koi, province: edo}
  - hide-ninja: {clan: lotus, province: edo}
  - end-tea-ceremony
expect:
  verdict: illegal
  step: 3
  cites: [ninja.choose]
reviewed: {ninja.choose: ybfiky, ninja.optional: zoomze, ninja.secret: xdvntk, tea.ceremony: dwbycd}
