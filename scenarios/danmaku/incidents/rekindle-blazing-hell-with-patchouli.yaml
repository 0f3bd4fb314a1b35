game: danmaku
question: My recruit is Patchouli. How far does Rekindle Blazing Hell fill my hand?
answer: >-
  To seven cards. You then draw two more in your draw step.
rules: [incident.rekindle-blazing-hell]
standing: second-hand
source: card-list
setup:
  incident: rekindle-blazing-hell
  players:
    north: {character: remilia}
    east: {character: yuuka, items: [tanuki-leaf], extras: {tanuki-leaf: [patchouli]}}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - end-turn
expect:
  verdict: resolved
  cites: [incident.rekindle-blazing-hell]
  state:
    players:
      east:
        hand: [unknown, unknown, unknown, unknown, unknown, unknown, unknown, unknown, unknown]
reviewed: {card.tanuki-leaf: zrlnrc, extra.grant: ehscoy, extra.one-character: qemllc, extra.sources:
    ftpiyj, incident.rekindle-blazing-hell: kqsbqz, table.draw: neriqu, turn.round: umjgjp,
    turn.steps: tungab}
