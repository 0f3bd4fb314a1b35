"""How rules and entries differ between two revisions."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from difflib import SequenceMatcher
from typing import Any, Literal, NamedTuple

from tablejudge.content.history.versions import Version
from tablejudge.content.rules.words import words
from tablejudge.core import Game
from tablejudge.core.faults import Place
from tablejudge.core.schema.differences import differences, in_words
from tablejudge.core.schema.kinds import Data

Subject = Literal["rule", "entry"]
Kind = Literal["added", "removed", "changed"]
_LISTS = {
    "options": "Choices",
    "cites": "Rules cited",
    "assumed": "Open questions",
    "unmodelled": "Not computed",
}


class Span(NamedTuple):
    """A run of words, as plain text."""

    mark: Literal["same", "removed", "added"]
    text: str


class Fact(NamedTuple):
    what: str
    before: str
    after: str


class Change(NamedTuple):
    """`words` is empty unless the text changed. A new title is one of the `facts`."""

    game: str
    subject: Subject
    id: str
    title: str
    kind: Kind
    words: tuple[Span, ...] = ()
    facts: tuple[Fact, ...] = ()
    texts: tuple[str, str] = ("", "")  # the Markdown before and after
    is_spoiler: bool = False  # whether the whole entry was one
    is_erratum: bool = False
    editions: tuple[str, ...] = ()  # those that it is a change to, unless it is to all


Outcomes = Callable[[Game[Any], Data, Data], Iterator[Fact]]


def compare_versions(
    game: Game[Any],
    subject: Subject,
    before: dict[str, Version],
    after: dict[str, Version],
    outcomes: Outcomes,
) -> Iterator[Change]:
    """`outcomes` says how two outcomes differ: `computed_facts` or `expected_facts`."""

    def change(name: str, version: Version, kind: Kind) -> Change:
        title = version.title or version.number or name
        bare = Change(game.id, subject, name, title, kind)
        return bare._replace(is_spoiler=version.is_spoiler, is_erratum=version.kind == "erratum")

    gone = {name: version for name, version in before.items() if name not in after}
    for name, new in after.items():
        # An entry's former id may leave the game's folder off.
        former = (whole for old in new.formerly for whole in (old, f"{game.id}/{old}"))
        was = name if name in before else next((old for old in former if old in gone), None)
        if was is None:
            yield change(name, new, "added")
            continue
        gone.pop(was, None)
        old = before[was]
        facts = [
            Fact("Id", was, name),
            Fact("Title" if subject == "rule" else "Question", *_flat(old.title, new.title)),
            # A standing that a page leaves to its game is not known here.
            Fact("Standing", old.standing or new.standing, new.standing or old.standing),
            Fact("Status", old.status, new.status),
            Fact("Kind", old.kind, new.kind),
        ]
        if old.outcome is not None and new.outcome is not None:
            moved = [fact for fact in outcomes(game, old.outcome, new.outcome) if _differs(fact)]
            if moved and old.scenario != new.scenario:
                facts.append(Fact("Scenario", "as it was", "edited"))
            facts += moved
        spans, changed = word_diff(old.text, new.text), tuple(filter(_differs, facts))
        if spans or changed:
            texts = old.text, new.text
            yield change(name, new, "changed")._replace(words=spans, facts=changed, texts=texts)
    for name, old in gone.items():
        yield change(name, old, "removed")


def word_diff(before: str, after: str) -> tuple[Span, ...]:
    if before == after or (old := words(before)) == (new := words(after)):
        return ()
    spans = []
    # Ignoring common words makes a coarser difference, but keeps a very long text quick.
    matcher = SequenceMatcher(None, old, new, autojunk=len(new) > 2_000)
    for tag, old_from, old_to, new_from, new_to in matcher.get_opcodes():
        spans.append(Span("same" if tag == "equal" else "removed", " ".join(old[old_from:old_to])))
        if tag != "equal":
            spans.append(Span("added", " ".join(new[new_from:new_to])))
    return tuple(span for span in spans if span.text)


def computed_facts(game: Game[Any], before: Data, after: Data) -> Iterator[Fact]:
    """For two whole outcomes."""
    yield from (fact for _, fact in _table_facts(game, before, after))
    for key, title in _LISTS.items():
        old, new = ("; ".join(sorted(side[key])) or "none" for side in (before, after))
        yield Fact(title, old, new)


def expected_facts(game: Game[Any], before: Data, after: Data) -> Iterator[Fact]:
    """For two versions of an `expect`. What only one of them names may not have changed."""
    for place, fact in _table_facts(game, before, after):
        if _names(before, place) and _names(after, place):
            yield fact


def _table_facts(game: Game[Any], before: Data, after: Data) -> Iterator[tuple[Place, Fact]]:
    for key, title in (("verdict", "Verdict"), ("step", "Stopped at step")):
        yield (key,), Fact(title, str(before.get(key) or "none"), str(after.get(key) or "none"))
    for found in differences(game.setup, before.get("state", {}), after.get("state", {})):
        old, new = in_words(found.kind, found.before), in_words(found.kind, found.after)
        yield ("state", *found.place), Fact(found.where, old, new)


def _names(expect: Any, place: Place) -> bool:
    for key in place:
        if not isinstance(expect, dict) or key not in expect:
            return expect is None  # a key with nothing after it expects nothing below it
        expect = expect[key]
    return True


def _flat(*texts: str) -> Iterator[str]:
    return (" ".join(text.split()) for text in texts)


def _differs(fact: Fact) -> bool:
    return fact.before != fact.after
