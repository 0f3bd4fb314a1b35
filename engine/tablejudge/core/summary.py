"""The verdict in up to three sentences, composed from the lines that a game marks as news."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from typing import Any, Generic, NamedTuple, TypeVar

from tablejudge.core.messages import in_a_row, in_english, phrase
from tablejudge.core.sayings import as_said

T = TypeVar("T")

SENTENCES = 3
_CLAUSES = 4  # to a sentence
_OPENING_WORD = re.compile(r"^(?:The|There|No|Nobody|Every|With|What|It)(?= )")


class Topic(Generic[T]):
    """One thing that players ask, such as who died. The lowest `rank` is told first.

    `tell` is given the facts of all its lines, in order, and gives sentences: `list`, if the facts
    are sentences already. It sees only the lines that the viewer sees, so it can tell no secret.
    """

    def __init__(self, rank: int, tell: Callable[[list[T]], Iterable[str]]) -> None:
        self.rank, self.tell = rank, tell

    def __call__(self, fact: T) -> News:
        return News(self, fact)


class News(NamedTuple):
    """What one line of the trace adds to the summary."""

    topic: Topic[Any]
    fact: Any


class Sum(NamedTuple):
    """A line as a row of sums. Neighbouring rows with one `title` make a table."""

    title: str
    who: str
    parts: str
    total: int


def foremost(news: Iterable[News]) -> dict[Topic[Any], list[str]]:
    """The topics that the summary has room for, with what each has to say."""
    facts: dict[Topic[Any], list[Any]] = {}
    for topic, fact in sorted(news, key=lambda each: each.topic.rank):
        facts.setdefault(topic, []).append(fact)
    told = [(topic, said) for topic in facts if (said := [*topic.tell(facts[topic])])]
    return dict(told[:SENTENCES])


def compose(news: Iterable[News]) -> str:
    """A topic's sentences are run together where that leaves room for the next topic."""
    told = foremost(news).values()
    spare = SENTENCES - len(told)
    sentences: list[str] = []
    for said in told:
        apart = min(spare, len(said) - 1)
        spare -= apart
        sentences += (*said[:apart], _run_together(said[apart:]))
    return in_a_row(*map(as_said, sentences))


def _run_together(sentences: list[str]) -> str:
    """Of too many, the latest: an earlier one may no longer hold."""
    first, *rest = (each.removesuffix(".") for each in sentences[-_CLAUSES:])
    clauses = (_OPENING_WORD.sub(lambda word: word[0].lower(), each) for each in rest)
    more = ", among other things" if sentences[_CLAUSES:] else ""
    english = f"{'; '.join((first, *clauses))}{more}."
    if all(type(each) is str for each in sentences):
        return english
    ending = phrase("More happened besides.") if more else ""
    return in_english(english, in_a_row(*map(as_said, sentences[-_CLAUSES:]), ending))
