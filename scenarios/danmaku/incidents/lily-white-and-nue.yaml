game: danmaku
question: Nue loses life to Lily White. Does she replace her recruits?
answer: >-
  No. It is not an attack.
rules: [incident.lily-white]
standing: second-hand
source: card-list
setup:
  incident: lily-white
  flips: [spring, winter]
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
  state:
    players:
      east: {life: 1, extras: {nue: [aya, cirno]}}
reviewed: {character.nue: txomkd, deck.flip: rzjair, deck.seasons: yvqgrr, extra.grant: ehscoy,
    extra.one-character: qemllc, extra.sources: ftpiyj, incident.lily-white: kpajbm, life.draw:
    yhpxmx, table.draw: neriqu, table.hand: vdohgp, turn.discard: pbgnnd, turn.round: umjgjp,
    turn.steps: tungab}
