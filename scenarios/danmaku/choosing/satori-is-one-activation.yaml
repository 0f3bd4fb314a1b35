game: danmaku
question: When Satori uses another player's Spell Card, is that a second activation?
answer: >-
  No. She performs its effects as part of her own, and may take on its properties: here Spear the
  Gungnir cannot be cancelled. The publisher says so for edition 1.1.1, and this site applies it to
  1.0.
rules: [character.satori]
standing: editorial
source: edition-1-1-1
setup:
  players:
    north: {character: satori, hand: [spiritual-attack]}
    east: {character: remilia}
    south: {character: yuuka, hand: [bomb]}
    west: {character: tenshi}
steps:
  - play: {player: north, card: spiritual-attack, target: east, attack: south}
  - play: {player: south, card: bomb, cancel: true}
expect:
  verdict: illegal
  step: 2
  cites: [character.satori]
  assumed: [borrowed-uncancellable]
  state:
    players:
      south: {life: 3}
from-edition:
  "1.1.1":
    answer: >-
      No. The publisher says that she performs its effects as part of her own, and may take on its
      properties: here Spear the Gungnir cannot be cancelled.
    standing: second-hand
    expect:
      verdict: illegal
      step: 2
      cites: [character.satori]
      assumed: []
      state:
        players:
          south: {life: 3}
reviewed: {attack.hit: gscmvh, card.bomb: zxalzo, card.spiritual-attack: xjnxzf, character.remilia:
    aiijng, character.satori: izirld, life.draw: yhpxmx, limit.spell: oimxxa, spell.activate: hxqjwr,
  table.draw: neriqu, timing.cancel: tavtdq}
