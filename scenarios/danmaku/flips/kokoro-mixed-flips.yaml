game: danmaku
question: Can Kokoro pick a different player for each flip?
answer: >-
  Yes. Here Spring lets her draw, Autumn makes South discard, and Winter discards an Item of West's.
rules: [character.kokoro]
standing: second-hand
source: card-pages
setup:
  flips: [spring, autumn, winter]
  players:
    north: {character: kokoro, hand: [spiritual-attack]}
    east: {character: yuuka}
    south: {character: tenshi, hand: [graze]}
    west: {character: sanae, items: [focus]}
steps:
  - play: {player: north, card: spiritual-attack, target: north, also: [south, west]}
expect:
  verdict: resolved
  state:
    players:
      north: {hand: [unknown]}
      south: {hand: []}
      west: {items: []}
reviewed: {card.focus: dcxcsh, card.spiritual-attack: xjnxzf, character.kokoro: sohbog, deck.flip:
    rzjair, deck.seasons: yvqgrr, limit.spell: oimxxa, spell.activate: hxqjwr, table.draw: neriqu}
