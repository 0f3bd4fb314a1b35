game: checkers
question: May I stop after the first jump of a double jump?
answer: No. The piece goes on until it has no jump left.
rules: [jump.again]
standing: second-hand
source: wcdf
setup:
  turn: black
  board: {9: black-man, 14: white-man, 22: white-man, 29: white-man}
steps:
  - move: {from: 9, to: 18}
expect:
  verdict: illegal
  cites: [jump.again]
reviewed: {jump.again: uqkkff}
