game: checkers
question: Can I jump over my own piece?
answer: No. Only an opposing piece can be jumped.
rules: [jump.capture]
standing: second-hand
source: wcdf
setup:
  turn: black
  board: {9: black-man, 14: black-man, 30: white-man}
steps:
  - move: {from: 9, to: 18}
expect:
  verdict: illegal
  cites: [jump.capture]
reviewed: {jump.capture: wwlakl, move.step: fbjxiw}
