game: danmaku
question: Dream World enters play while Nue has two recruits. Are they dismissed?
answer: >-
  No. They stay with her, and their Abilities stop as it enters.
rules: [turn.incident]
standing: second-hand
source: card-faces
setup:
  players:
    north: {character: nue, extras: {nue: [suika, patchouli]}}
    east: {character: remilia}
    south: {character: yuuka}
    west: {character: tenshi}
steps:
  - end-turn: {incident: dream-world}
expect:
  verdict: resolved
  cites: [incident.dream-world]
  state:
    incident: dream-world
    players:
      north: {extras: {nue: [suika, patchouli]}, abilities: [], range: 1, max-hand: 4}
reviewed: {character.nue: txomkd, extra.grant: ehscoy, extra.one-character: qemllc, extra.sources:
    ftpiyj, incident.dream-world: xbnaik, table.draw: neriqu, turn.incident: wpsplf, turn.round:
    umjgjp, turn.steps: tungab}
