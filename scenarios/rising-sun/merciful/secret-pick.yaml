game: rising-sun
question: Must I have figures in the province that I pick?
answer: No. It needs only a War Number.
rules: [merciful.choose]
standing: derived
source: comic-book-extras
setup:
  honor: [koi, lotus, turtle]
  modes: [merciful]
  war: [edo]
steps:
  - choose-merciful: {clan: koi, province: edo}
expect:
  verdict: resolved
  cites: [merciful.choose]
  state:
    clans:
      koi: {merciful: edo}
reviewed: {merciful.choose: gljkpr}
