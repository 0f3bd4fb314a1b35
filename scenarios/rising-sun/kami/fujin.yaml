game: rising-sun
question: What comes with Kyoto's token when Fujin is there?
answer: "Its harvest reward: by default 4 VP, not doubled."
rules: [kami.fujin]
standing: editorial
setup:
  honor: [koi, lotus, turtle]
  provinces:
    kyoto: {koi: [fujin]}
steps:
  - resolve: {province: kyoto}
expect:
  verdict: resolved
  cites: [kami.fujin]
  assumed: [fujin-reward]
  state:
    clans:
      koi: {vp: 4}
reviewed: {figure.force: euixnm, kami.fujin: pbmmoa, politics.harvest: urklfp, tea.ceremony: dwbycd,
  war.order: hfuzpy, war.start: zzixue, war.token: hfxqzu, war.unopposed: fzjhcy}
