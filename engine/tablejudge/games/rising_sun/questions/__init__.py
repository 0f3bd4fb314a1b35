"""The points on which the sources are silent. In each, the first reading is the default."""

from tablejudge.core import OpenQuestion
from tablejudge.games.rising_sun.questions import base, cards, ichiko, merciful, ninjas

QUESTIONS = [
    question
    for chapter in (ninjas, ichiko, merciful, base, cards)
    for question in vars(chapter).values()
    if isinstance(question, OpenQuestion)
]
