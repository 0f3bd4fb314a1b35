"""`tablejudge impact`."""

from __future__ import annotations

import html
import re
from argparse import Namespace
from collections.abc import Iterator

from tablejudge.audit.impact import Impact, impact
from tablejudge.cli.console import Failure, say, say_json
from tablejudge.cli.inputs import note_faults, site_library
from tablejudge.cli.terminal import progress
from tablejudge.content.disk.git import GitError
from tablejudge.content.editions.faults import in_editions
from tablejudge.content.history.changes import Change, Span
from tablejudge.content.model import Library
from tablejudge.core.schema.kinds import Data

_CONTEXT = 8  # unchanged words kept on each side of a change
_NAMED = 5  # of the entries that were left out for one reason
_SUBJECTS = {"rule": "Rules", "entry": "Entries"}


def run(arguments: Namespace) -> int:
    library, rulebooks = site_library()
    note_faults(library, rulebooks)
    try:
        with progress("Comparing"):
            found = impact(library, arguments.revision)
    except GitError as error:
        raise Failure(error) from None
    if arguments.json:
        changes = [_as_json(change, library) for change in found.changes]
        say_json({"commit": found.commit, "changes": changes, "not-compared": found.not_compared})
    else:
        say("\n\n".join(_markdown(found, library)))
    return 0


def _as_json(change: Change, library: Library) -> Data:
    return {key: value for key, value in change._asdict().items() if key != "texts"} | {
        "words": [span._asdict() for span in change.words],
        "facts": [fact._asdict() for fact in change.facts],
        "read-again": _resting_on(change, library),
    }


def _resting_on(change: Change, library: Library) -> list[str]:
    """The entries to read again because this rule was reworded."""
    is_reworded = change.words or any(fact.what == "Title" for fact in change.facts)
    books = library.rulebooks[change.game].editions
    changed = (book for book in books if not change.editions or book.edition in change.editions)
    entries = (entry for book in changed for entry in book.entries.values())
    if change.subject != "rule" or not is_reworded:
        return []
    return [*dict.fromkeys(e.id for e in entries if e.is_shown and change.id in e.rests_on)]


def _markdown(found: Impact, library: Library) -> Iterator[str]:
    yield f"## Rules and rulings since `{found.commit[:10]}`"
    if not found.changes:
        yield "No change was found." if found.not_compared else "No rule or ruling changed."
    for game, rulebook in library.rulebooks.items():
        for subject, plural in _SUBJECTS.items():
            for kind in ("added", "removed", "changed"):
                group = (game, subject, kind)
                if changes := [c for c in found.changes if (c.game, c.subject, c.kind) == group]:
                    yield f"### {_escape(rulebook.game.title)}: {plural.lower()} {kind}"
                    yield from _group(changes, library)
    if found.not_compared:
        yield "### Not compared"
        yield "\n".join(_not_compared(found.not_compared))


def _not_compared(reasons: dict[str, str]) -> Iterator[str]:
    names: dict[str, list[str]] = {}
    for name, why in reasons.items():
        names.setdefault(why, []).append(f"`{name}`")
    for why, alike in names.items():
        more = f" and {len(alike) - _NAMED} more" if len(alike) > _NAMED else ""
        yield f"- {', '.join(alike[:_NAMED])}{more}: {_escape(why)}"


def _group(changes: list[Change], library: Library) -> Iterator[str]:
    if changes[0].kind != "changed":
        yield "\n".join(f"- {_name(change)}" for change in changes)
        return
    for change in changes:
        yield f"#### {_name(change)}"
        if change.words:
            yield "> " + " ".join(map(_marked, change.words))
        if change.facts:
            rows = (f"| {' | '.join(map(_escape, fact))} |" for fact in change.facts)
            yield "\n".join(("| | Before | After |", "|---|---|---|", *rows))
        if entries := _resting_on(change, library):
            yield "Read again:\n\n" + "\n".join(f"- `{name}`" for name in entries)


def _name(change: Change) -> str:
    title = "" if change.title == change.id else f" {_escape(change.title)}"
    where = f" (in {in_editions(change.editions)})" if change.editions else ""
    return f"`{change.id}`{title}{where}"


def _marked(span: Span) -> str:
    if span.mark != "same":
        tag = "del" if span.mark == "removed" else "ins"
        return f"<{tag}>{_escape(span.text)}</{tag}>"
    words = span.text.split()
    if len(words) > 3 * _CONTEXT:
        words[_CONTEXT:-_CONTEXT] = ["…"]
    return _escape(" ".join(words))


def _escape(text: str) -> str:
    return re.sub(r"[\\`*_\[\]|~#@$]", r"\\\g<0>", html.escape(" ".join(text.split()), False))
