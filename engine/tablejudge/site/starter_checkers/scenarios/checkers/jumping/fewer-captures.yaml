game: checkers
question: One of my pieces can take two, and another just one. Must I take the two?
answer: No. Any jump will do. Taking the most is a rule of international draughts.
rules: [jump.choice]
standing: second-hand
source: wcdf
setup:
  turn: black
  board: {9: black-man, 12: black-man, 14: white-man, 16: white-man, 22: white-man}
steps:
  - move: {from: 12, to: 19}
expect:
  verdict: resolved
  cites: [jump.capture]
  state: {turn: white, board: {14: white-man, 16: null, 19: black-man, 22: white-man}}
reviewed: {jump.again: uqkkff, jump.capture: wwlakl, jump.choice: nbmibs, move.turn: evqvuo}
