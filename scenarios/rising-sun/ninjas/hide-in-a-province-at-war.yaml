game: rising-sun
question: Where can my ninja hide, and who knows?
answer: In any province with a War Number. Only you know which.
rules: [ninja.choose, ninja.secret]
standing: official
source: comic-book-extras
setup:
  honor: [koi, lotus, turtle]
  modes: [ninjas]
  war: [edo, kyoto]
steps:
  - hide-ninja: {clan: koi, province: kyoto}
expect:
  verdict: resolved
  cites: [ninja.choose, ninja.secret]
  state:
    clans:
      koi: {ninja: kyoto}
reviewed: {ninja.choose: ybfiky, ninja.secret: xdvntk}
