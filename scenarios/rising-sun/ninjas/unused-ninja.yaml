game: rising-sun
question: Do I have to use my ninja?
answer: No. Its card goes back to your deck, unseen, as the War phase starts.
rules: [ninja.unused, ninja.optional]
standing: official
source: comic-book-extras
setup:
  honor: [koi, lotus, turtle]
  modes: [ninjas]
  provinces:
    edo: {lotus: [bushi]}
steps:
  - hide-ninja: {clan: koi, province: edo}
  - start-war
expect:
  verdict: resolved
  cites: [ninja.unused, ninja.optional]
  state:
    provinces:
      edo: {lotus: [bushi]}
reviewed: {modes.standalone: ermvlv, ninja.choose: ybfiky, ninja.optional: zoomze,
  ninja.secret: xdvntk, ninja.unused: ohrepo, tea.ceremony: dwbycd, war.start: zzixue}
