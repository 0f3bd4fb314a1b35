game: danmaku
question: Can Rin use a defeated Satori's Spell Card?
answer: >-
  No, by this site's reading. The publisher bars Capture Spell Card and its like from it, and does
  not name Rin.
rules: [character.rin, character.satori]
standing: editorial
source: card-pages
setup:
  players:
    north: {character: rin, hand: [spiritual-attack]}
    east: {character: satori, defeated: true}
    south: {character: patchouli}
    west: {character: sanae}
steps:
  - play: {player: north, card: spiritual-attack, target: east, also: [south]}
expect:
  verdict: illegal
  step: 1
  assumed: [borrow-satori]
reviewed: {card.spiritual-attack: xjnxzf, character.rin: bcwccd, character.satori: izirld}
