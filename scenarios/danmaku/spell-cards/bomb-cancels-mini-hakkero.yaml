game: danmaku
question: Can Bomb cancel a Spell Card that was activated with Mini-Hakkero?
answer: >-
  Yes. It does not matter how the Spell Card was activated.
rules: [card.bomb]
standing: second-hand
source: card-faq
setup:
  players:
    north: {character: marisa, hand: [shoot, graze], items: [mini-hakkero]}
    east: {character: remilia}
    south: {character: tenshi, hand: [bomb]}
    west: {character: yuuka}
steps:
  - use-ability: {player: north, ability: mini-hakkero, discard: [shoot, graze], attack: south}
  - play: {player: south, card: bomb, cancel: true}
expect:
  verdict: resolved
  cites: [timing.cancel]
  state:
    players:
      north: {hand: [], activated: []}
      south: {life: 4, spell-used: false}
reviewed: {ability.use: ujlqhp, card.bomb: zxalzo, card.mini-hakkero: ktsjgx, character.marisa:
    qldqhq, limit.spell: oimxxa, spell.activate: hxqjwr, timing.cancel: tavtdq, timing.reaction:
    boxvmd}
