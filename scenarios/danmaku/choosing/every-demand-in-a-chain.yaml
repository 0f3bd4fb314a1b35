game: danmaku
question: Rin's Spell Card reaches a defeated Nue. Can she use Danmaku Chimera?
answer: >-
  No. She meets her own card's demand, but not Nue's, and every demand in a chain must be met. The
  publisher says so for edition 1.1.1, and this site applies it to 1.0.
rules: [character.rin]
standing: editorial
source: edition-1-1-1
setup:
  players:
    north: {character: rin, hand: [spiritual-attack]}
    east: {character: nue, defeated: true}
    south: {character: remilia}
    west: {character: yuuka}
steps:
  - play: {player: north, card: spiritual-attack, target: east}
expect:
  verdict: illegal
  step: 1
  cites: [character.rin, character.nue]
  assumed: [chain-demands]
  state:
    players:
      north: {activated: []}
from-edition:
  "1.1.1":
    answer: >-
      No. She meets her own card's demand, but not Nue's, and the publisher says that every demand
      in a chain must be met.
    standing: second-hand
    expect:
      verdict: illegal
      step: 1
      cites: [character.rin, character.nue]
      assumed: []
      state:
        players:
          north: {activated: []}
reviewed: {card.spiritual-attack: xjnxzf, character.nue: txomkd, character.rin: bcwccd}
