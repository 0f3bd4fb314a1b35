"""The points on which the sources are silent. In each, the first reading is the default."""

from tablejudge.core import OpenQuestion
from tablejudge.games.rising_sun.questions import base, ninjas

QUESTIONS = [
    question
    for chapter in (base, ninjas)
    for question in vars(chapter).values()
    if isinstance(question, OpenQuestion)
]
