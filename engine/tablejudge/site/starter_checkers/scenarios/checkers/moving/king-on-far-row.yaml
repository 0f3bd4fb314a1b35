game: checkers
question: Does a king also have to stop when it jumps onto the far row?
answer: No. Only being crowned ends the turn, so a king [[jump.again|has to go on]].
rules: [king.crown]
standing: second-hand
source: wcdf
setup:
  turn: black
  board: {21: white-man, 22: black-king, 26: white-man, 27: white-man}
steps:
  - move: {from: 22, via: [31], to: 24}
expect:
  verdict: resolved
  cites: [jump.capture]
  state: {board: {24: black-king, 26: null, 27: null}}
reviewed: {jump.again: uqkkff, jump.capture: wwlakl, king.crown: bocymd, move.turn: evqvuo}
