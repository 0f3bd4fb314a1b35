game: danmaku
question: Can True Phantasm Boss sort the Incident deck when no incident is in play?
answer: >-
  No. The sorting comes only with resolving one.
rules: [role.true-phantasm-boss]
standing: second-hand
source: card-faq
setup:
  players:
    north: {character: remilia, role: heroine}
    east: {character: yuuka, role: true-phantasm-boss}
    south: {character: tenshi, role: stage-boss}
    west: {character: sanae, role: stage-boss, defeated: true}
steps:
  - end-turn: {resolve-incident: true}
expect:
  verdict: illegal
  step: 1
reviewed: {role.true-phantasm-boss: iwosqy}
