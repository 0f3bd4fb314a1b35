game: danmaku
question: Can True Phantasm Boss skip the incident step and leave the incident in play?
answer: >-
  Yes, by the card's FAQ, though the card itself ties the skip to resolving it. The FAQ may be for
  another printing.
rules: [role.true-phantasm-boss]
standing: second-hand
source: card-faq
setup:
  incident: saigyou-ayakashi-blooming
  players:
    north: {character: remilia, role: heroine}
    east: {character: yuuka, role: true-phantasm-boss}
    south: {character: tenshi, role: stage-boss}
    west: {character: sanae, role: stage-boss, defeated: true}
steps:
  - end-turn: {skip-incident: true}
expect:
  verdict: resolved
  state: {incident: saigyou-ayakashi-blooming, players: {east: {life: 5}}}
reviewed: {role.true-phantasm-boss: iwosqy, table.draw: neriqu, turn.round: umjgjp, turn.steps:
    tungab}
