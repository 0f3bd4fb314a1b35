game: danmaku
question: Can I play three Danmaku cards during Eternal Night?
answer: >-
  Yes. There is no limit.
rules: [incident.eternal-night]
standing: second-hand
source: card-list
setup:
  incident: eternal-night
  players:
    north: {character: remilia, hand: [shoot, shoot, shoot]}
    east: {character: yuuka}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: shoot, target: east}
  - play: {player: north, card: shoot, target: east}
  - play: {player: north, card: shoot, target: east}
expect:
  verdict: resolved
  cites: [incident.eternal-night]
  state:
    players:
      east: {life: 1}
reviewed: {attack.hit: gscmvh, card.shoot: uxegzw, incident.eternal-night: iokxyh, incidents.collect:
    cfzwjk, life.draw: yhpxmx, limit.danmaku: zrnijx, table.distance: khoqps, table.draw: neriqu,
    table.range: ycyanr, turn.main: qemlwi}
