wcdf:
  title: The World Checkers Draughts Federation's Rules of Draughts
  url: https://docslib.org/doc/1233951/rules-of-draughts-checkers
  note: >-
    Only the opening of this copy was read. The rules of play are known here from other people's
    quotations and summaries of them.
acf:
  title: Richard Beckwith's answers for beginners, on the American Checker Federation's site
  url: http://www.usacheckers.com/repscorner.php?id=8
  note: A column from 2006 by the players' representative. Only its first two answers were read.
