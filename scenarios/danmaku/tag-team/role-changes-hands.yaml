game: danmaku
question: Crisis of Faith makes Tag Team trade roles with the Heroine. Who has the recruit?
answer: >-
  Nobody. The old holder dismisses her, and the former Heroine recruits afresh.
rules: [role.tag-team]
standing: second-hand
source: card-faces
setup:
  players:
    north: {character: remilia, role: heroine}
    east: {character: yuuka, role: tag-team, life: 3, extras: {tag-team: [suika]}}
    south: {character: tenshi, defeated: true}
    west: {character: sanae}
steps:
  - end-turn:
      incident: crisis-of-faith
      target: east
      recruits: [{draw: [sakuya, aya], keep: sakuya}]
expect:
  verdict: resolved
  cites: [extra.dismiss, extra.recruit, incident.crisis-of-faith]
  state:
    players:
      north: {role: tag-team, extras: {tag-team: [sakuya]}}
      east: {role: heroine, life: 4, extras: {tag-team: []}}
reviewed: {extra.dismiss: kqrauf, extra.grant: ehscoy, extra.independent: bdykbs, extra.no-discard:
    lxgutp, extra.one-character: qemllc, extra.recruit: cohplg, extra.sources: ftpiyj,
    incident.crisis-of-faith: xrapnr, life.heal: eomyef, recruit.public: sqvgpt, recruit.transfer:
    qkzgir, role.tag-team: kznygf, table.draw: neriqu, turn.incident: wpsplf, turn.round: umjgjp,
    turn.steps: tungab}
