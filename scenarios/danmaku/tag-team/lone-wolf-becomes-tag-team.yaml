game: danmaku
question: What does Lone Wolf gain by revealing?
answer: >-
  The role Tag Team, 1 life, 1 more max life, and one Extra Character with both her Ability and
  her Spell Card.
rules: [role.lone-wolf]
standing: second-hand
source: card-faces
setup:
  unused: [suika, cirno, aya]
  players:
    north: {character: remilia, role: lone-wolf}
    east: {character: yuuka, role: heroine}
    south: {character: tenshi, role: stage-boss, defeated: true}
    west: {character: sanae, role: stage-boss}
steps:
  - reveal-role: {player: north, recruits: [{draw: [suika, cirno], keep: suika}]}
expect:
  verdict: resolved
  cites: [extra.recruit]
  state:
    unused: [cirno, aya]
    players:
      north: {character: remilia, role: tag-team, life: 5, max-life: 5, extras: {tag-team: [suika]}, range: 2, spells: [remilia, suika]}
reviewed: {extra.grant: ehscoy, extra.one-character: qemllc, extra.recruit: cohplg, extra.sources:
    ftpiyj, life.heal: eomyef, recruit.public: sqvgpt, role.lone-wolf: ktsncc, role.reveal: txsjae,
    role.tag-team: kznygf}
