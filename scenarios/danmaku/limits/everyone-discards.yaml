game: danmaku
question: It is not my turn, and I hold five cards. Must I discard when the turn ends?
answer: >-
  Yes. Everyone discards down to their max hand size in every discard step.
rules: [turn.discard]
standing: second-hand
source: fan-engine
setup:
  players:
    north: {character: remilia}
    east: {character: yuuka}
    south: {character: tenshi, hand: [shoot, shoot, graze, graze, bomb]}
    west: {character: sanae}
steps:
  - end-turn: {gives-up: {south: [shoot]}}
expect:
  verdict: resolved
  cites: [turn.discard]
  state:
    turn: east
    players:
      south: {hand: [shoot, graze, graze, bomb]}
reviewed: {table.draw: neriqu, table.hand: vdohgp, turn.discard: pbgnnd, turn.incident: wpsplf,
    turn.round: umjgjp, turn.steps: tungab}
