game: checkers
question: We each have one king, and keep moving back and forth. When does it end?
answer: >-
  Agree to a draw, or claim one when your next move would bring a position about for the third
  time. The checker does not count repetitions.
rules: [end.draw]
standing: second-hand
source: wcdf
reviewed: {end.draw: qeeazg}
