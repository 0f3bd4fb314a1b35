game: danmaku
question: How many cards does EX Boss Revealed draw each turn?
answer: >-
  Three, with a max hand size of 5.
rules: [role.ex-boss-revealed]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: remilia, role: heroine}
    east: {character: yuuka, role: ex-boss-revealed}
    south: {character: tenshi, role: stage-boss}
    west: {character: sanae, role: stage-boss, defeated: true}
steps:
  - end-turn
expect:
  verdict: resolved
  state: {players: {east: {hand: [unknown, unknown, unknown], max-hand: 5}}}
reviewed: {role.ex-boss-revealed: vdxcky, table.draw: neriqu, turn.incident: wpsplf, turn.round:
    umjgjp, turn.steps: tungab}
