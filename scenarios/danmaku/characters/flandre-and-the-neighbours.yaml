game: danmaku
question: Whom does Laevateinn attack if Flandre chooses the player beside her?
answer: >-
  That player and their other neighbour, but never Flandre. By the notes for edition 1.1, only the
  first player counts as chosen.
rules: [character.flandre]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: flandre, hand: [spiritual-attack]}
    east: {character: remilia}
    south: {character: yuuka}
    west: {character: tenshi}
steps:
  - play: {player: north, card: spiritual-attack, attack: east}
expect:
  verdict: resolved
  cites: [character.flandre]
  state:
    players:
      north: {life: 4}
      east: {life: 3}
      south: {life: 3}
      west: {life: 4}
reviewed: {attack.hit: gscmvh, card.spiritual-attack: xjnxzf, character.flandre: hdtspt, life.draw:
    yhpxmx, limit.spell: oimxxa, spell.activate: hxqjwr, table.draw: neriqu}
