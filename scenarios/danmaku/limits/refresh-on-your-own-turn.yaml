game: danmaku
question: I activated a Spell Card on my turn. Can I use a Reaction Spell Card on the next player's turn?
answer: >-
  No. Your limit refreshes only as your own turn starts.
rules: [turn.round]
standing: official
source: symbols
setup:
  players:
    north: {character: meiling, hand: [spiritual-attack], spell-used: true}
    east: {character: yuuka, hand: [shoot]}
    south: {character: remilia}
    west: {character: tenshi}
steps:
  - end-turn
  - play: {player: east, card: shoot, target: north}
  - play: {player: north, card: spiritual-attack}
expect:
  verdict: illegal
  step: 3
  cites: [turn.round, limit.spell]
reviewed: {attack.hit: gscmvh, card.shoot: uxegzw, card.spiritual-attack: xjnxzf, character.meiling:
    ydncbh, life.draw: yhpxmx, limit.danmaku: zrnijx, limit.spell: oimxxa, table.distance: khoqps,
    table.draw: neriqu, table.range: ycyanr, turn.incident: wpsplf, turn.main: qemlwi, turn.round:
    umjgjp, turn.steps: tungab}
