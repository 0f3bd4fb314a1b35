game: rising-sun
question: Can we play with ninjas and leave the other two modes out?
answer: Yes. Only the ninja picks are then owed.
rules: [modes.standalone]
standing: official
source: comic-book-extras
setup:
  honor: [koi, lotus]
  modes: [ninjas]
  war: [edo]
steps:
  - hide-ninja: {clan: koi, province: edo}
  - hide-ninja: {clan: lotus, province: edo}
  - end-tea-ceremony
expect:
  verdict: resolved
  cites: [modes.standalone, ninja.choose]
reviewed: {modes.standalone: ermvlv, ninja.choose: ybfiky, ninja.secret: xdvntk, tea.ceremony: dwbycd}
