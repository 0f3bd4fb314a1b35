game: rising-sun
question: Only a stronghold stands in a province at war. Who gets the token?
answer: Nobody. With no force there, it is discarded.
rules: [war.empty, figure.stronghold]
standing: second-hand
source: forum-digest
setup:
  honor: [koi, lotus, turtle]
  provinces:
    edo: {koi: [stronghold]}
steps:
  - resolve: {province: edo}
expect:
  verdict: resolved
  cites: [war.empty, figure.stronghold]
  state:
    clans:
      koi:
        tokens: {spring: []}
reviewed: {figure.stronghold: gittpw, tea.ceremony: dwbycd, war.empty: kvgmfb, war.order: hfuzpy,
  war.start: zzixue}
