game: danmaku
question: Can Trinitarian Rhapsody draw a card, and then discard that card for life?
answer: >-
  Yes, as the checker does the three things in the order listed. Here the third is an attack.
rules: [character.hecatia]
standing: editorial
setup:
  deck: [graze]
  players:
    north: {character: hecatia, hand: [spiritual-attack], life: 2}
    east: {character: remilia}
    south: {character: yuuka}
    west: {character: tenshi}
steps:
  - play: {player: north, card: spiritual-attack, effects: [draw, heal, attack], attack: south}
expect:
  verdict: resolved
  cites: [character.hecatia]
  state:
    players:
      north: {life: 3, hand: []}
      south: {life: 3}
reviewed: {attack.hit: gscmvh, card.spiritual-attack: xjnxzf, character.hecatia: zzwqpr, life.draw:
    yhpxmx, life.heal: eomyef, limit.spell: oimxxa, spell.activate: hxqjwr, table.distance: khoqps,
    table.draw: neriqu, table.range: ycyanr}
