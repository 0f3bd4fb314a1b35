game: danmaku
question: Does the life lost to Saigyou Ayakashi Blooming cost me a Powerup?
answer: >-
  No. It is not an attack.
rules: [incident.saigyou-ayakashi-blooming]
standing: second-hand
source: card-list
setup:
  incident: saigyou-ayakashi-blooming
  players:
    north: {character: remilia}
    east: {character: yuuka, items: [power]}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - end-turn
expect:
  verdict: resolved
  cites: [incident.saigyou-ayakashi-blooming]
  state:
    players:
      east: {life: 3, items: [power]}
reviewed: {incident.saigyou-ayakashi-blooming: ftfzvs, life.draw: yhpxmx, table.draw: neriqu,
    turn.round: umjgjp, turn.steps: tungab}
