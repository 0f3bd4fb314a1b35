game: danmaku
question: Does Dream World switch off my recruit's Ability?
answer: >-
  Yes. Suika stays with you, but gives no Range and no extra Danmaku card.
rules: [incident.dream-world]
standing: editorial
source: card-faces
setup:
  incident: dream-world
  players:
    north: {character: remilia, hand: [shoot], items: [tanuki-leaf], extras: {tanuki-leaf: [suika]}}
    east: {character: yuuka}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: shoot, target: south}
expect:
  verdict: illegal
  step: 1
  cites: [incident.dream-world, table.range]
  state:
    players:
      north: {abilities: [], range: 1, danmaku-limit: 1, extras: {tanuki-leaf: [suika]}}
reviewed: {card.shoot: uxegzw, card.tanuki-leaf: zrlnrc, extra.grant: ehscoy, extra.one-character:
    qemllc, extra.sources: ftpiyj, incident.dream-world: xbnaik, recruit.switched-off: ubsaca,
    table.distance: khoqps, table.range: ycyanr}
