game: danmaku
question: Which cards does Iku's Spell Card keep?
answer: The first card of each of the two seasons that she names.
rules: [character.iku]
standing: second-hand
source: card-list
setup:
  deck: [tempest, last-word, party, melee]
  players:
    north: {character: iku, hand: [spiritual-attack]}
    east: {character: yuuka}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: spiritual-attack, seasons: [summer, winter]}
expect:
  verdict: resolved
  state:
    players:
      north: {hand: [tempest, melee]}
reviewed: {card.spiritual-attack: xjnxzf, character.iku: ceqtuo, deck.flip: rzjair, deck.seasons:
    yvqgrr, limit.spell: oimxxa, spell.activate: hxqjwr}
