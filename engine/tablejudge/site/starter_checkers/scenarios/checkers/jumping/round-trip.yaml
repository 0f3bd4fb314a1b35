game: checkers
question: Can a king jump in a circle, and end on the square that it left?
answer: Yes. That square is empty once the king has left it.
rules: [jump.again]
standing: second-hand
source: wcdf
setup:
  turn: black
  board: {10: black-king, 14: white-man, 15: white-man, 22: white-man, 23: white-man, 29: white-man}
steps:
  - move: {from: 10, via: [17, 26, 19], to: 10}
expect:
  verdict: resolved
  cites: [jump.capture]
  state: {board: {10: black-king, 14: null, 15: null, 22: null, 23: null, 29: white-man}}
reviewed: {jump.again: uqkkff, jump.capture: wwlakl, move.turn: evqvuo}
