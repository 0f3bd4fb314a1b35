game: danmaku
question: The announcement mentions “Lone Fox”. Which card is that?
answer: >-
  It appears to be the role that was printed as Lone Wolf. The checker accepts either name.
rules: [role.lone-wolf]
standing: editorial
setup:
  players:
    north: {character: remilia, role: Lone Fox}
    east: {character: yuuka}
    south: {character: tenshi, defeated: true}
    west: {character: sanae}
steps:
  - reveal-role: {player: north, recruits: [{draw: [sakuya, aya], keep: sakuya}]}
expect:
  verdict: resolved
  cites: [role.lone-wolf]
  state:
    players:
      north: {role: tag-team, danmaku-limit: 3}
reviewed: {extra.grant: ehscoy, extra.one-character: qemllc, extra.recruit: cohplg, extra.sources:
    ftpiyj, life.heal: eomyef, recruit.public: sqvgpt, role.lone-wolf: ktsncc, role.reveal: txsjae,
    role.tag-team: kznygf}
