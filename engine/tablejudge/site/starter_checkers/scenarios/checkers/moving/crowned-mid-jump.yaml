game: checkers
question: My man jumps onto the far row. May it jump on at once, as a king?
answer: >-
  No. Crowning ends the turn. If the jump is still there on your next turn, the king can take it
  then.
rules: [king.crown]
standing: second-hand
source: wcdf
setup:
  turn: black
  board: {22: black-man, 26: white-man, 27: white-man}
steps:
  - move: {from: 22, via: [31], to: 24}
expect:
  verdict: illegal
  cites: [king.crown]
reviewed: {king.crown: bocymd}
