game: danmaku
question: Cirno makes Meiling skip a turn. Does Meiling still draw four cards?
answer: Yes. She may draw them whenever she skips her turn.
rules: [character.meiling, character.cirno]
standing: editorial
source: card-list
setup:
  players:
    north: {character: cirno, hand: [spiritual-attack]}
    east: {character: yuuka}
    south: {character: meiling}
    west: {character: sanae}
steps:
  - play: {player: north, card: spiritual-attack, attack: south}
  - end-turn
  - end-turn
  - use-ability: {player: south, ability: meiling}
expect:
  verdict: resolved
  state:
    turn: west
    players:
      south: {hand: [unknown, unknown, unknown, unknown, unknown]}
reviewed: {ability.use: ujlqhp, attack.hit: gscmvh, card.spiritual-attack: xjnxzf, character.cirno:
    xoptmy, character.meiling: ydncbh, life.draw: yhpxmx, limit.spell: oimxxa, spell.activate:
    hxqjwr, table.distance: khoqps, table.draw: neriqu, table.range: ycyanr, turn.incident: wpsplf,
    turn.round: umjgjp, turn.skip: rucbvq, turn.steps: tungab}
