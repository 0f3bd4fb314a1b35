game: danmaku
question: Can Rin use the Spell Card of a player who is still in the game?
answer: >-
  No. She must choose a defeated player, and reaches only their Character.
rules: [character.rin]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: rin, hand: [spiritual-attack]}
    east: {character: patchouli}
    south: {character: remilia}
    west: {character: yuuka}
steps:
  - play: {player: north, card: spiritual-attack, target: east}
expect:
  verdict: illegal
  step: 1
  cites: [character.rin]
reviewed: {card.spiritual-attack: xjnxzf, character.patchouli: dcbqsz, character.rin: bcwccd}
