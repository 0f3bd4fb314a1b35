game: checkers
question: Can a man jump a king?
answer: Yes. A crown gives no protection.
rules: [jump.capture]
standing: second-hand
source: wcdf
setup:
  turn: white
  board: {1: black-man, 18: black-king, 22: white-man}
steps:
  - move: {from: 22, to: 15}
expect:
  verdict: resolved
  cites: [jump.capture]
  state: {board: {15: white-man, 18: null}}
reviewed: {jump.again: uqkkff, jump.capture: wwlakl, move.turn: evqvuo}
