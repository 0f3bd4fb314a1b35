game: rising-sun
question: Who picks the victims when three figures stand there?
answer: The ninja's owner.
rules: [ninja.strike]
standing: official
source: comic-book-extras
setup:
  modes: [ninjas]
  honor: [koi, lotus, turtle]
  provinces:
    oshu: {lotus: [bushi, shinto], turtle: [daimyo]}
steps:
  - hide-ninja: {clan: koi, province: oshu}
  - strike: {clan: koi}
expect: {verdict: needs-choice, step: 2}
reviewed: {ninja.choose: ybfiky, ninja.no-presence: nfmvgi, ninja.secret: xdvntk, ninja.strike: zkvowc}
