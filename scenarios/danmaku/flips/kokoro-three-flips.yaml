game: danmaku
question: Kokoro flips three Summer cards and aims each at one player. What happens?
answer: >-
  That player is attacked three times. She picks a player for each flip, and all three then resolve
  in order.
rules: [character.kokoro]
standing: second-hand
source: card-pages
setup:
  deck: [laser-shot, last-word, tempest]
  players:
    north: {character: kokoro, hand: [spiritual-attack]}
    east: {character: yuuka}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: spiritual-attack, attack: east}
expect:
  verdict: resolved
  state:
    players:
      east: {life: 1}
reviewed: {attack.hit: gscmvh, card.spiritual-attack: xjnxzf, character.kokoro: sohbog, deck.flip:
    rzjair, deck.seasons: yvqgrr, life.draw: yhpxmx, limit.spell: oimxxa, spell.activate: hxqjwr,
    table.distance: khoqps, table.draw: neriqu, table.range: ycyanr}
