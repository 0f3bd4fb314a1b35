game: danmaku
question: Can I play “Offering” in another player's turn?
answer: Yes, but only in their discard step, when their main step is over.
rules: [card.offering]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: remilia, items: [focus]}
    east: {character: yuuka, hand: [offering]}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: east, card: offering, target: east}
expect:
  verdict: resolved
  state:
    players:
      north: {items: []}
      east: {items: [focus]}
reviewed: {card.focus: dcxcsh, card.offering: bwkhlz, table.fragment: cqydod, timing.reaction:
    boxvmd, turn.steps: tungab}
