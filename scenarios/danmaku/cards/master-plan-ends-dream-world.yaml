game: danmaku
question: Master Plan resolves Dream World. Do my recruits' Abilities come back?
answer: Yes, at once.
rules: [card.master-plan]
standing: second-hand
source: card-list
setup:
  incident: dream-world
  players:
    north:
      character: remilia
      hand: [master-plan]
      items: [tanuki-leaf]
      extras: {tanuki-leaf: [suika]}
    east: {character: yuuka}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: master-plan}
expect:
  verdict: resolved
  cites: [card.master-plan]
  state:
    players:
      north: {range: 2}
reviewed: {card.master-plan: hoaicj, card.tanuki-leaf: zrlnrc, extra.grant: ehscoy,
    extra.one-character: qemllc, extra.sources: ftpiyj, incident.dream-world: xbnaik,
    recruit.switched-off: ubsaca, turn.incident: wpsplf, turn.main: qemlwi}
