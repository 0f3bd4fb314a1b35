"""Ids, and the forgiving spellings that lead to them."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from tablejudge.core.messages import joined, phrase
from tablejudge.core.sayings import declared


@lru_cache(maxsize=2048)
def fold(text: str) -> str:
    """What is left of a name without its case, accents, spaces and punctuation."""
    letters = "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))
    return letters or text.strip()


def quote(value: object) -> str:
    """Someone's input, short enough for a message."""
    text = " ".join(str(value).split())
    return f"“{text[:57]}…”" if len(text) > 60 else f"“{text}”"


def listing(words: Iterable[str], last: str = "and") -> str:
    """`a, b and c`. In a `phrase`, its "and" or "or" is translated."""
    *head, tail = [*words] or [""]
    if not head:
        return tail
    others = joined(", ", head)
    if last == "and":
        return phrase("{others} and {last}", others=others, last=tail)
    if last == "or":
        return phrase("{others} or {last}", others=others, last=tail)
    return joined(" ", (others, last, tail))


def edits(a: str, b: str) -> int:
    """Letters to add, drop, change or swap. difflib would add to the browser's download."""
    rows = [list(range(len(b) + 1))]
    for i, x in enumerate(a, 1):
        row = [i]
        for j, y in enumerate(b, 1):
            cost = min(row[-1] + 1, rows[-1][j] + 1, rows[-1][j - 1] + (x != y))
            if i > 1 and j > 1 and x == b[j - 2] and y == a[i - 2]:
                cost = min(cost, rows[-2][j - 2] + 1)
            row.append(cost)
        rows.append(row)
    return rows[-1][-1]


def nearest(text: str, names: Iterable[str]) -> str | None:
    """The valid name that `text` most likely meant, if any is close."""
    typed = fold(text[:80])
    best, fewest = None, max(1.0, len(typed) / 2.5) + 0.01
    for name in names:
        known = fold(name)
        slips = float(edits(typed, known))
        if min(len(typed), len(known)) >= 4 and (typed in known or known in typed):
            slips = min(slips, 1.5)
        if slips < fewest:
            best, fewest = name, slips
    return best


def suggest(text: str, names: Sequence[str]) -> str:
    """Advice for an unknown name: the nearest one, or else the valid ones."""
    if close := nearest(text, names):
        return phrase("Did you mean {name}?", name=quote(close))
    if len(names) > 16:
        return phrase("Valid ones include {names}.", names=", ".join(names[:12]))
    if not names:
        return phrase("None is allowed here.")
    return phrase("Use {names}.", names=listing(names, "or"))


class Term(NamedTuple):
    """One name in a game. `label` is as printed; it and `aliases` are understood as input."""

    id: str
    label: str
    aliases: tuple[str, ...] = ()


class Vocabulary:
    """The names of one kind of thing: clans, cards, seasons.

    Of a dict it takes only the keys. To give labels, use `Term`s.
    """

    _unused: Mapping[str, object] = {}

    def __init__(self, noun: str, terms: Iterable[Term | str]) -> None:
        self.noun = declared(noun)
        made = (Term(n, n.replace("-", " ").title()) if isinstance(n, str) else n for n in terms)
        self.terms = {term.id: term._replace(label=declared(term.label)) for term in made}
        self._spellings: dict[str, str] = {}
        if isinstance(terms, dict):
            self._unused = terms

    def __iter__(self) -> Iterator[str]:
        return iter(self.terms)

    def __contains__(self, name: object) -> bool:
        return name in self.terms

    def label(self, name: str) -> str:
        """The printed name of that id."""
        return self.terms[name].label

    def find(self, text: str) -> str | None:
        """The id that `text` spells."""
        if text in self.terms:
            return text
        if not self._spellings:
            for term in self.terms.values():
                for spelling in (term.label, *term.aliases):
                    self._spellings.setdefault(fold(spelling), term.id)
            self._spellings.update((fold(name), name) for name in self.terms)
        return self._spellings.get(fold(text))


def dropped_labels(vocabulary: Vocabulary) -> dict[str, str]:
    """By id, the values of the dict that it was made from, if they look like labels that it lacks.

    It cannot use them: a game may well pass its dict of each side's opponent, or each card's suit.
    """
    given = vocabulary._unused
    texts = {name: text for name, text in given.items() if isinstance(text, str)}
    if len(texts) < len(given) or all(text in given or text.islower() for text in texts.values()):
        return {}
    labels = {term.id: term.label for term in vocabulary.terms.values()}
    return {name: text for name, text in texts.items() if labels.get(name, text) != text}
