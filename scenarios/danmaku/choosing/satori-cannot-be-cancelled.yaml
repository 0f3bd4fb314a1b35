game: danmaku
question: Satori uses a Spell Card that cannot be cancelled. Can a Bomb cancel hers?
answer: No, by this site's ruling. She takes on that property with its effects.
rules: [character.satori]
standing: editorial
setup:
  players:
    north: {character: satori, hand: [spiritual-attack]}
    east: {character: remilia}
    south: {character: yuuka}
    west: {character: tenshi, hand: [bomb]}
steps:
  - play: {player: north, card: spiritual-attack, target: east, attack: west}
  - play: {player: west, card: bomb, cancel: true}
expect:
  verdict: illegal
  step: 2
  assumed: [borrowed-uncancellable]
from-edition:
  "1.1.1":
    answer: >-
      No. The publisher says that she may take on that property with its effects.
    standing: second-hand
    source: edition-1-1-1
    expect:
      verdict: illegal
      step: 2
      assumed: []
reviewed: {attack.hit: gscmvh, card.bomb: zxalzo, card.spiritual-attack: xjnxzf, character.remilia:
    aiijng, character.satori: izirld, life.draw: yhpxmx, limit.spell: oimxxa, spell.activate: hxqjwr,
  table.draw: neriqu, timing.cancel: tavtdq}
