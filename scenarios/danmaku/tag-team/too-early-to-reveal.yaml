game: danmaku
question: Can Lone Wolf reveal before anyone is defeated?
answer: >-
  No. Another player must be defeated first.
rules: [role.reveal]
standing: second-hand
source: card-faces
setup:
  players:
    north: {character: remilia, role: lone-wolf}
    east: {character: yuuka}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - reveal-role: {player: north}
expect:
  verdict: illegal
  step: 1
  cites: [role.reveal]
  state:
    players:
      north: {role: lone-wolf}
reviewed: {role.lone-wolf: ktsncc, role.reveal: txsjae}
