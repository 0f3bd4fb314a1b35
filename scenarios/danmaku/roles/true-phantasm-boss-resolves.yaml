game: danmaku
question: Can True Phantasm Boss get rid of an incident before it hurts them?
answer: >-
  Yes. It is resolved as their turn starts, and they skip the incident step, so no new one enters.
rules: [role.true-phantasm-boss]
standing: second-hand
source: card-list
setup:
  incident: saigyou-ayakashi-blooming
  players:
    north: {character: remilia, role: heroine}
    east: {character: yuuka, role: true-phantasm-boss}
    south: {character: tenshi, role: stage-boss}
    west: {character: sanae, role: stage-boss, defeated: true}
steps:
  - end-turn: {resolve-incident: true}
expect:
  verdict: resolved
  state: {incident: null, players: {east: {life: 5}}}
reviewed: {incident.saigyou-ayakashi-blooming: ftfzvs, role.true-phantasm-boss: iwosqy, table.draw:
    neriqu, turn.round: umjgjp, turn.steps: tungab}
