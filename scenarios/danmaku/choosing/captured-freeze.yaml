game: danmaku
question: I capture Cirno's Perfect Freeze. Do I get her Range, and does my victim still skip a turn?
answer: >-
  You use your own Range, because you capture only the Spell Card. Your victim skips their next
  turn.
rules: [turn.skip]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: remilia, hand: [capture-spell-card]}
    east: {character: yuuka}
    south: {character: cirno}
    west: {character: tenshi}
steps:
  - play: {player: north, card: capture-spell-card, target: south, attack: east}
  - end-turn
expect:
  verdict: resolved
  cites: [character.cirno, turn.skip]
  state:
    turn: south
    players:
      north: {range: 1, activated: [cirno]}
      east: {life: 3, hand: [unknown]}
reviewed: {attack.hit: gscmvh, card.capture-spell-card: btawlw, character.cirno: xoptmy, life.draw:
    yhpxmx, limit.spell: oimxxa, spell.activate: hxqjwr, table.distance: khoqps, table.draw: neriqu,
    table.range: ycyanr, turn.incident: wpsplf, turn.round: umjgjp, turn.skip: rucbvq, turn.steps:
    tungab}
