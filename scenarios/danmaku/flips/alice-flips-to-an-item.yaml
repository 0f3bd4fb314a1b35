game: danmaku
question: What happens to the cards that Alice flips before she finds an Item?
answer: They are discarded. The Item enters play in time to help her attack.
rules: [character.alice]
standing: second-hand
source: card-list
setup:
  discard: []
  deck: [shoot, graze, power]
  players:
    north: {character: alice, hand: [spiritual-attack]}
    east: {character: yuuka}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: spiritual-attack, attack: south}
expect:
  verdict: resolved
  state:
    discard: [spiritual-attack, graze, shoot]
    players:
      north: {items: [power]}
      south: {life: 3}
reviewed: {attack.hit: gscmvh, card.power: xrxedr, card.spiritual-attack: xjnxzf, character.alice:
    lsqoeq, deck.discard: polirt, deck.flip: rzjair, life.draw: yhpxmx, limit.spell: oimxxa,
    spell.activate: hxqjwr, table.distance: khoqps, table.draw: neriqu, table.range: ycyanr}
