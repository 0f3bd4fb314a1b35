game: danmaku
question: How much damage does Pristine Beat do the first time?
answer: >-
  One. It grows by 1 for each round running in which she activates it.
rules: [character.raiko]
standing: editorial
setup:
  players:
    north: {character: raiko, hand: [spiritual-attack]}
    east: {character: remilia}
    south: {character: yuuka}
    west: {character: tenshi}
steps:
  - play: {player: north, card: spiritual-attack, attack: east}
expect:
  verdict: resolved
  cites: [character.raiko]
  state:
    players:
      east: {life: 3}
reviewed: {attack.hit: gscmvh, card.spiritual-attack: xjnxzf, character.raiko: izoaer, life.draw:
    yhpxmx, limit.spell: oimxxa, spell.activate: hxqjwr, table.distance: khoqps, table.draw: neriqu,
    table.range: ycyanr}
