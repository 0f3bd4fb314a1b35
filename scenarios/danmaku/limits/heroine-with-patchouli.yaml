game: danmaku
question: The Heroine recruits Patchouli. What is her max hand size?
answer: >-
  It is 8, by this site's ruling: Patchouli's 7, and the role's +1.
rules: [table.hand]
standing: editorial
setup:
  players:
    north: {character: remilia, role: heroine, hand: [tanuki-leaf]}
    east: {character: yuuka}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play:
      player: north
      card: tanuki-leaf
      recruits: [{draw: [patchouli, aya], keep: patchouli}]
expect:
  verdict: resolved
  assumed: [hand-of-seven]
  state:
    players:
      north: {max-hand: 8}
reviewed: {card.tanuki-leaf: zrlnrc, extra.grant: ehscoy, extra.one-character: qemllc, extra.recruit:
    cohplg, extra.sources: ftpiyj, recruit.public: sqvgpt, table.hand: vdohgp, turn.main: qemlwi}
