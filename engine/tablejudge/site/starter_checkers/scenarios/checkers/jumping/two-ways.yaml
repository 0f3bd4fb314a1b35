game: checkers
question: My double jump can go left or right, and ends on the same square. Who picks the way?
answer: You do, and you capture only the pieces on the way that you pick.
rules: [jump.choice]
standing: second-hand
source: wcdf
setup:
  turn: black
  board: {2: black-man, 6: white-man, 7: white-man, 14: white-man, 15: white-man}
steps:
  - move: {from: 2, to: 18}
expect:
  verdict: needs-choice
  cites: [jump.choice]
reviewed: {jump.choice: nbmibs}
