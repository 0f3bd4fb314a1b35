game: danmaku
question: Suika's Spell Card makes every distance 1. Who is in Cirno's range?
answer: Nobody. Everyone is too close for her.
rules: [character.cirno, character.suika]
standing: second-hand
source: card-pages
setup:
  players:
    north: {character: suika, hand: [bomb]}
    east: {character: cirno, hand: [shoot]}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: bomb, number: 1}
  - end-turn
  - play: {player: east, card: shoot, target: west}
expect:
  verdict: illegal
  step: 3
  cites: [character.cirno]
reviewed: {card.bomb: zxalzo, card.shoot: uxegzw, character.cirno: xoptmy, character.suika: ghdqmz,
    limit.spell: oimxxa, spell.activate: hxqjwr, table.distance: khoqps, table.draw: neriqu,
    table.range: ycyanr, turn.incident: wpsplf, turn.round: umjgjp, turn.steps: tungab}
