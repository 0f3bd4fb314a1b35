game: danmaku
question: Nue loses life to Lily White. Does she replace her recruits?
answer: >-
  No. It is not an attack. The checker does not flip, and says so.
rules: [incident.lily-white]
standing: second-hand
source: card-list
setup:
  incident: lily-white
  players:
    north: {character: remilia}
    east: {character: nue, extras: {nue: [aya, cirno]}}
    south: {character: yuuka}
    west: {character: tenshi}
steps:
  - end-turn
  - end-turn
expect:
  verdict: resolved
  cites: [character.nue]
  unmodelled: [incident.lily-white]
  state:
    players:
      east: {extras: {nue: [aya, cirno]}}
reviewed: {character.nue: txomkd, extra.grant: ehscoy, extra.one-character: qemllc,
  extra.sources: ftpiyj, incident.lily-white: lkorcp, table.draw: neriqu,
  turn.round: umjgjp, turn.steps: tungab}
