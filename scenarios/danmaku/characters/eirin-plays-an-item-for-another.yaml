game: danmaku
question: Can Eirin play an Item in front of another player?
answer: Yes. Her Ability lets her play Item cards for others.
rules: [character.eirin]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: eirin, hand: [focus]}
    east: {character: remilia}
    south: {character: yuuka}
    west: {character: tenshi}
steps:
  - play: {player: north, card: focus, target: east}
expect:
  verdict: resolved
  cites: [character.eirin]
  state:
    players:
      east: {items: [focus]}
from-edition:
  "1.1":
    answer: >-
      No. Playing on another's behalf is gone, and she gives cards away instead. The checker does
      not compute that gift.
    source: edition-1-1
    expect:
      verdict: illegal
      step: 1
      unmodelled: [character.eirin]
reviewed: {card.focus: dcxcsh, character.eirin: vtypej, character.eirin@1.1: gbxjsk, turn.main:
    qemlwi}
