"""A game's glossary.yaml and components.yaml. Each maps names to what is known of them."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from tablejudge.content.disk.documents import FileDocument
from tablejudge.content.disk.files import read_text
from tablejudge.content.editions.folders import OVERLAYS
from tablejudge.content.markup.icons import IMAGES, short_name
from tablejudge.content.markup.spoilers import masked
from tablejudge.content.markup.warnings import slips
from tablejudge.content.model import Problem, Refusal, Rulebook, Subject, invalid
from tablejudge.content.rules.citations import find_citations
from tablejudge.content.rules.rulebooks import unknown_rule
from tablejudge.core.editions import spanned
from tablejudge.core.names import quote
from tablejudge.core.schema.editions import read_claims
from tablejudge.core.schema.kinds import Data, Field, ListOf, Record, Text
from tablejudge.core.schema.reader import Reader, is_blank
from tablejudge.core.schema.scalars import describe

_SHARED = (
    Field("text", Text()),
    Field("rule", Text(300)),
    Field("also", ListOf(Text(200))),
    Field("editions", ListOf(Text(200))),
)
_TERM = Record(*_SHARED)
_COMPONENT = Record(*_SHARED, Field("tags", ListOf(Text(200))), Field("image", Text(300)))


class _Item(NamedTuple):
    name: str
    given: Data
    places: dict[str, tuple[Path, int]]  # by key, and under "" its own


def read_glossary(folder: Path, book: Rulebook, problems: list[Problem]) -> tuple[Subject, ...]:
    return _read(folder / "glossary", _TERM, book, problems)


def read_components(folder: Path, book: Rulebook, problems: list[Problem]) -> tuple[Subject, ...]:
    return _read(folder / "components", _COMPONENT, book, problems)


def _read(stem: Path, kind: Record, book: Rulebook, problems: list[Problem]) -> tuple[Subject, ...]:
    """A later edition's file gives only the keys that differ."""
    ids = [edition.id for edition in book.game.editions]
    laid = ids[1 : ids.index(book.edition) + 1] if ids else []
    items: dict[str, _Item] = {}
    for each in (stem, *(stem.parent / OVERLAYS / name / stem.name for name in laid)):
        for name, item in _items(each, kind, book, problems).items():
            old = items.get(name, item)
            items[name] = _Item(item.name, old.given | item.given, old.places | item.places)
    subjects = []
    for name, given, places in items.values():
        if "editions" in given and book.edition not in spanned(
            book.game.editions, given["editions"]
        ):
            continue
        subject = _subject(name, given, book)
        faults = [*_faults(subject, given, book, stem.parent)]
        if kind is _TERM and not (subject.text or given.get("rule")):
            faults.append(("", "This term has no meaning. Give it `text` or `rule`."))
        problems += (invalid(*places.get(key, places[""]), cause) for key, cause in faults)
        if not faults:
            subjects.append(subject)
            found = slips(subject.text, book.icons)
            problems += (Problem("warning", *places[""], words) for _, words in found)
    return tuple(sorted(subjects, key=lambda subject: subject.id))


def _items(stem: Path, kind: Record, book: Rulebook, problems: list[Problem]) -> dict[str, _Item]:
    """One file's, by id."""
    files = [file for end in (".yaml", ".yml") if (file := stem.with_suffix(end)).is_file()]
    if not files:
        return {}
    try:
        document = FileDocument(read_text(files[0]))
    except Refusal as refusal:
        problems += refusal.problems
        return {}
    problems += (*document.problems, *document.warnings(("text",), kind.fields, markdown="text"))
    reader, data = Reader(), document.data
    if not isinstance(data, dict) and not is_blank(data):
        cause = f"Expected names, but found {describe(data)}."
        reader.fault((), cause, "Write lines like `Name: {rule: topic.name}`.")
    items: dict[str, _Item] = {}
    for name, value in data.items() if isinstance(data, dict) else ():
        known = len(reader.faults)
        typed = {"text": value} if isinstance(value, str) else value or {}
        given = reader.read(kind, typed, (name,))
        if len(reader.faults) == known and "editions" in given:
            claims = ",".join(given["editions"])
            given["editions"] = read_claims(reader, book.game.editions, claims, (name, "editions"))
        if len(reader.faults) > known:
            continue
        places = {key: (files[0], document.line((name, key))) for key in given}
        item = _Item(name, given, places | {"": (files[0], document.line((name,)))})
        if (first := items.setdefault(short_name(_name(name)), item)) is not item:
            cause = f"This would have the same address as {quote(_name(first.name))}."
            reader.fault((name,), cause, "Rename or remove one.")
    problems += (document.invalid(*fault) for fault in reader.faults)
    return items


def _name(typed: str) -> str:
    return masked(" ".join(typed.split()))


def _subject(typed: str, given: Data, book: Rulebook) -> Subject:
    name, rule = _name(typed), book.find(given.get("rule", ""))
    # `a, b` with no brackets is one value to YAML.
    also, tags = (
        tuple(dict.fromkeys(filter(None, map(str.strip, ",".join(given.get(key, ())).split(",")))))
        for key in ("also", "tags")
    )
    image = given.get("image", "").replace("\\", "/")
    text = given.get("text", "")
    return Subject(short_name(name), name, text, rule.id if rule else "", also, tags, image)


def _faults(
    subject: Subject, given: Data, book: Rulebook, folder: Path
) -> Iterator[tuple[str, str]]:
    if subject.id in ("", "index"):
        yield "text", "This name cannot make an address. Add a word to it."
    if given.get("rule") and not subject.rule:
        yield "rule", unknown_rule(book, given["rule"])
    for citation in find_citations(subject.text):
        if not book.find(citation.name):
            yield "text", unknown_rule(book, citation.name)
    if subject.image:
        file = folder / subject.image
        is_ours = not subject.image.startswith("/") and ".." not in subject.image.split("/")
        if not (is_ours and file.suffix.lower() in IMAGES and file.is_file()):
            yield "image", f"There is no picture {quote(subject.image)} in {folder.name}/."
