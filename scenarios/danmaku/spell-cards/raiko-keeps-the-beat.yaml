game: danmaku
question: Must Pristine Beat have hit in earlier rounds for its damage to grow?
answer: >-
  No. It counts the rounds running in which it was activated and not cancelled, even with no attack.
rules: [character.raiko]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: raiko, hand: [spiritual-attack, bomb]}
    east: {character: yuuka}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: spiritual-attack}
  - end-turn
  - end-turn
  - end-turn
  - end-turn
  - play: {player: north, card: bomb, attack: east}
expect:
  verdict: resolved
  state:
    players:
      east: {life: 2}
reviewed: {attack.hit: gscmvh, card.bomb: zxalzo, card.spiritual-attack: xjnxzf, character.raiko:
    izoaer, life.draw: yhpxmx, limit.spell: oimxxa, spell.activate: hxqjwr, table.distance: khoqps,
    table.draw: neriqu, table.fragment: cqydod, table.range: ycyanr, turn.incident: wpsplf,
    turn.round: umjgjp, turn.steps: tungab}
