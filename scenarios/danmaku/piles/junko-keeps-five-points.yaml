game: danmaku
question: Can Junko's Spell Card keep a Bomb and a Power?
answer: No. They are worth 4 and 2 points, and she keeps at most 5.
rules: [character.junko]
standing: second-hand
source: card-list
setup:
  deck: [bomb, power, shoot, graze, voile]
  players:
    north: {character: junko, hand: [spiritual-attack]}
    east: {character: yuuka}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: spiritual-attack, keep: [bomb, power]}
expect:
  verdict: illegal
  step: 1
  cites: [character.junko]
reviewed: {card.spiritual-attack: xjnxzf, character.junko: hwxbzu}
