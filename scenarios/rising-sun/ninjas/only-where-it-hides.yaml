game: rising-sun
question: If I need no presence, can my ninja kill in any province?
answer: No, only in the one where it hides. Lotus's Daimyo in Kyoto is out of its reach.
rules: [ninja.no-presence]
standing: derived
source: comic-book-extras
setup:
  modes: [ninjas]
  honor: [koi, lotus, turtle]
  provinces:
    edo: {lotus: [bushi]}
    kyoto: {lotus: [daimyo]}
steps:
  - hide-ninja: {clan: koi, province: edo}
  - strike: {clan: koi, kill: {lotus: [daimyo]}}
expect:
  verdict: illegal
  step: 2
  cites: [ninja.strike]
reviewed: {ninja.choose: ybfiky, ninja.no-presence: nfmvgi, ninja.secret: xdvntk, ninja.strike: zkvowc}
