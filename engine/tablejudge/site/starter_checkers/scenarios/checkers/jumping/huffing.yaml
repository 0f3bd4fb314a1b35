game: checkers
question: My opponent missed a jump. May I take the piece that should have jumped?
answer: No. That is huffing, an old penalty. Have them take the move back and [[jump.forced|jump]].
rules: [jump.huff]
standing: second-hand
source: acf
reviewed: {jump.forced: ozthgo, jump.huff: ephzra}
