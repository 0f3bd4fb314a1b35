game: danmaku
question: My Shoot is the sixth Spring card for Spring Snow. Can I use a Spell Card afterwards?
answer: >-
  Yes. The incident ends as soon as it collects the Shoot.
rules: [incident.spring-snow, incidents.collect]
standing: second-hand
source: designer-incidents
setup:
  incident: spring-snow
  collected: 5
  players:
    north: {character: patchouli, hand: [shoot-spring, spiritual-attack]}
    east: {character: yuuka}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: shoot, target: east}
  - play: {player: north, card: spiritual-attack}
expect:
  verdict: resolved
  state: {incident: null, players: {north: {activated: [patchouli]}}}
reviewed: {attack.hit: gscmvh, card.shoot: uxegzw, card.spiritual-attack: xjnxzf,
    character.patchouli: dcbqsz, incident.spring-snow: rqplqz, incidents.collect: cfzwjk, life.draw:
    yhpxmx, limit.danmaku: zrnijx, limit.spell: oimxxa, spell.activate: hxqjwr, table.distance:
    khoqps, table.draw: neriqu, table.range: ycyanr, turn.main: qemlwi}
