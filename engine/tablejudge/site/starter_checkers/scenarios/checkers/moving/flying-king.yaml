game: checkers
question: Can a king slide along a whole diagonal?
answer: No. It moves one square. Kings fly in international draughts, but not here.
rules: [king.move]
standing: second-hand
source: wcdf
setup:
  turn: black
  board: {4: black-king, 30: white-man}
steps:
  - move: {from: 4, to: 18}
expect:
  verdict: illegal
  cites: [king.move]
reviewed: {jump.capture: wwlakl, king.move: mukfaa}
