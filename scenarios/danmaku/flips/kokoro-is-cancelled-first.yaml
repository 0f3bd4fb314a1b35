game: danmaku
question: Can I wait to see Kokoro's flips before I cancel her Spell Card?
answer: No. A cancel comes before any flip, and then nothing is flipped.
rules: [character.kokoro]
standing: second-hand
source: card-pages
setup:
  deck: [tempest]
  players:
    north: {character: kokoro, hand: [spiritual-attack]}
    east: {character: yuuka, hand: [bomb]}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: spiritual-attack}
  - play: {player: east, card: bomb, cancel: true}
expect:
  verdict: resolved
  state: {deck: [tempest], players: {east: {life: 4}}}
reviewed: {card.bomb: zxalzo, card.spiritual-attack: xjnxzf, character.kokoro: sohbog, limit.spell:
    oimxxa, spell.activate: hxqjwr, timing.cancel: tavtdq, timing.reaction: boxvmd}
