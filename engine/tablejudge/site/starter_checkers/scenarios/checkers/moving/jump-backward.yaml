game: checkers
question: Can a man jump backward?
answer: No, not even in the middle of a multiple jump. Only a [[king.move|king]] can.
rules: [move.forward]
standing: second-hand
source: wcdf
setup:
  turn: black
  board: {15: white-man, 19: black-man}
steps:
  - move: {from: 19, to: 10}
expect:
  verdict: illegal
  cites: [move.forward]
reviewed: {king.move: mukfaa, move.forward: yhlaap}
