game: danmaku
question: Can I go on shooting once Eternal Night has collected its twelfth card?
answer: >-
  No. It ends, and you have already played a Danmaku card this round.
rules: [incident.eternal-night, incidents.collect]
standing: editorial
source: designer-incidents
setup:
  incident: eternal-night
  collected: 11
  players:
    north: {character: remilia, hand: [shoot, shoot]}
    east: {character: yuuka}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: shoot, target: east}
  - play: {player: north, card: shoot, target: east}
expect:
  verdict: illegal
  step: 2
  cites: [limit.danmaku]
reviewed: {attack.hit: gscmvh, card.shoot: uxegzw, incident.eternal-night: iokxyh, incidents.collect:
    cfzwjk, life.draw: yhpxmx, limit.danmaku: zrnijx, table.distance: khoqps, table.draw: neriqu,
    table.range: ycyanr, turn.main: qemlwi, turn.round: umjgjp}
