"""Open questions whose readings are attributes, so that a misspelt one is a type error."""

from __future__ import annotations

from collections.abc import Iterator
from types import ModuleType
from typing import ClassVar

from tablejudge.core import OpenQuestion


class Reading:
    """One answer to a `Question`. Its id is its attribute's name, with dashes.

    From the edition `settled_in` on, it is the rule, and the question is no longer open.
    """

    question: OpenQuestion

    def __init__(self, text: str, *, id: str = "", settled_in: str = "") -> None:
        self.text = text
        self.id = id
        self.settled_in = settled_in


class Question:
    """A point on which the text is silent. The first `Reading` is the default.

    Set `always` where the readings differ in something that an outcome does not hold.
    """

    text: ClassVar[str]
    reason: ClassVar[str]
    rules: ClassVar[tuple[str, ...]]
    always: ClassVar[bool] = False
    declared: ClassVar[OpenQuestion]

    def __init_subclass__(cls, *, id: str) -> None:
        readings = {key: value for key, value in vars(cls).items() if isinstance(value, Reading)}
        if len(readings) < 2:
            raise TypeError(f"The open question {id} needs at least two readings.")
        for key, reading in readings.items():
            reading.id = reading.id or key.strip("_").replace("_", "-")
        texts = {reading.id: reading.text for reading in readings.values()}
        settled = {each.settled_in: each.id for each in readings.values() if each.settled_in}
        cls.declared = OpenQuestion(id, cls.text, texts, cls.reason, cls.rules, cls.always, settled)
        for reading in readings.values():
            reading.question = cls.declared


def questions_in(*modules: ModuleType) -> Iterator[OpenQuestion]:
    """The questions that these modules declare, in order."""
    for module in modules:
        for value in vars(module).values():
            is_own = isinstance(value, type) and value.__module__ == module.__name__
            if is_own and issubclass(value, Question):
                yield value.declared
