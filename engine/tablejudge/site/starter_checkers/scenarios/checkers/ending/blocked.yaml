game: checkers
question: My opponent still has a piece, but it cannot move. Is that a draw?
answer: No, you win. A player with no move loses.
rules: [end.win]
standing: second-hand
source: acf
setup:
  turn: white
  board: {27: white-king, 28: black-man}
steps:
  - move: {from: 27, to: 32}
expect:
  verdict: resolved
  cites: [end.win]
  state: {winner: white}
reviewed: {end.win: bnkshj, move.step: fbjxiw, move.turn: evqvuo}
