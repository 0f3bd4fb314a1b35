game: danmaku
question: Cirno cannot attack her neighbour. Does that change if the neighbour has Focus?
answer: >-
  Yes. Her limit goes by total distance, so Focus moves the neighbour out to 3, which is in her
  range.
rules: [character.cirno, card.focus]
standing: second-hand
source: card-pages
setup:
  players:
    north: {character: cirno, hand: [shoot]}
    east: {character: yuuka, items: [focus]}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: shoot, target: east}
expect:
  verdict: resolved
  state: {players: {east: {life: 3}}}
reviewed: {attack.hit: gscmvh, card.focus: dcxcsh, card.shoot: uxegzw, character.cirno: xoptmy,
    life.draw: yhpxmx, limit.danmaku: zrnijx, table.distance: khoqps, table.draw: neriqu,
    table.range: ycyanr, turn.main: qemlwi}
