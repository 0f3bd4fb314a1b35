game: checkers
question: I can jump, but it would cost me the piece. May I make another move instead?
answer: No. While you have a jump, you have to take one.
rules: [jump.forced]
standing: second-hand
source: acf
setup:
  turn: black
  board: {1: black-man, 10: black-man, 15: white-man, 24: white-man, 28: white-man}
steps:
  - move: {from: 1, to: 5}
expect:
  verdict: illegal
  cites: [jump.forced]
reviewed: {jump.forced: ozthgo}
