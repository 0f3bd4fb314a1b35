"""Editors' translations: one PO file for each game and language, and one for the site's own."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from pathlib import Path

from babel.messages.catalog import Message

from tablejudge.content.config import Config
from tablejudge.content.disk.files import read_text
from tablejudge.content.languages.faults import faults_in, faults_in_blanks
from tablejudge.content.languages.own_messages import forms_of, original_of
from tablejudge.content.languages.own_pages import SITE, site_passages
from tablejudge.content.languages.passages import (
    BLOCKS,
    LABEL,
    LISTS,
    Passage,
    Retelling,
    Translator,
)
from tablejudge.content.languages.po_files import key_of, matched, read_catalogue
from tablejudge.content.markup.warnings import slips
from tablejudge.content.model import Library, Problem, Refusal, Rulebook, Translation, invalid
from tablejudge.core.names import quote, suggest


def translator(translation: Translation) -> Translator:
    texts = translation.texts
    return lambda passage: texts.get(key_of(passage.context, passage.text)) if texts else None


def po_file(config: Config, code: str, name: str) -> Path:
    return config.translations / code / f"{name}.po"


def passages_in(library: Library, config: Config, name: str) -> dict[Passage, Rulebook | None]:
    """Of a game or of `SITE`, each with the first edition that has it."""
    if name == SITE:
        return dict.fromkeys((LABEL, *site_passages(config, library.rulebooks)))
    found: dict[Passage, Rulebook | None] = {LABEL: None}
    for book in library.rulebooks[name].editions:
        own: list[Passage] = []
        Retelling(own.append).book(book)
        for passage in own:
            found.setdefault(passage, book)
    return found


def read_translations(library: Library, config: Config, unread: Collection[str]) -> None:
    """Adds them to the library, with their faults. `unread` are entries that it was not given."""
    names = [*library.rulebooks, SITE]
    passages: dict[str, dict[Passage, Rulebook | None]] = {}
    for code in config.languages:
        for file in sorted((config.translations / code).glob("[!.]*.po")):
            if (name := file.stem) in names:
                if name not in passages:
                    passages[name] = passages_in(library, config, name)
                try:
                    read = _read(file, passages[name], unread, library.problems)
                    library.translations[code, name] = read
                except Refusal as refusal:
                    library.problems.extend(refusal.problems)
            elif len(library.rulebooks) == len(config.games):
                cause = f"This is named for no game, so it is not read. {suggest(name, names)}"
                library.problems.append(Problem("warning", file, 1, cause))


def _read(
    file: Path,
    passages: dict[Passage, Rulebook | None],
    unread: Collection[str],
    problems: list[Problem],
) -> Translation:
    catalogue = read_catalogue(read_text(file))
    messages = [message for message in catalogue if message.id]
    read = Translation(plural=catalogue.plural_expr)
    found, spare = matched((each for each in messages if each.context), [*passages])

    def warn(message: Message, cause: str) -> None:
        problems.append(Problem("warning", file, message.lineno or 1, cause))

    for passage, book in passages.items():
        key = key_of(passage.context, passage.text)
        message, is_reworded = found.pop(key, (None, False))
        if message is None or not (said := _tidy(passage, forms_of(message)[0])):
            continue
        faults = [*faults_in(passage, said, book)]
        if is_outdated := passage != LABEL and (is_reworded or message.fuzzy):
            warn(message, _flag(passage, file.parent.name, is_reworded, is_shown=not faults))
            read.outdated.add(key)
        else:
            problems.extend(invalid(file, message.lineno or 1, fault) for fault in faults)
        if not faults:
            read.texts[key] = said
        if not is_outdated and passage.part in BLOCKS:
            for _, slip in slips(said, book.icons if book else {}):
                warn(message, slip)
    for message in spare:
        if any(forms_of(message)) and (message.context or "").rpartition(" ")[0] not in unread:
            cause = f"Nothing on the site is {quote(message.context or '')} with this wording."
            warn(message, f"{cause} `tablejudge translate {file.parent.name}` sets it aside.")
    for message in messages:
        if not message.context and not message.fuzzy and any(forms := forms_of(message)):
            if faults := [*dict.fromkeys(_faults_in_sentence(message))]:
                problems.extend(invalid(file, message.lineno or 1, fault) for fault in faults)
            else:
                read.sentences[original_of(message)] = forms
    return read


def _faults_in_sentence(message: Message) -> Iterator[str]:
    if not all(forms := forms_of(message)):
        yield "One of this message's plural forms is empty."
    originals = [message.id] if isinstance(message.id, str) else message.id
    yield from faults_in_blanks(originals, [*filter(None, forms)])


def _tidy(passage: Passage, text: str) -> str:
    if passage.part in (*BLOCKS, *LISTS):
        return "\n".join(text.splitlines()).rstrip().lstrip("\n")
    return " ".join(text.split())


def _flag(passage: Passage, code: str, is_reworded: bool, *, is_shown: bool) -> str:
    seen = "are told that it may be out of date" if is_shown else "see the original"
    if is_reworded:
        cause = f"The original of {quote(passage.context)} has been reworded since this translation"
        cure = f"Run `tablejudge translate {code}`, revise it, and remove its `fuzzy` mark."
    else:
        cause = f"The translation of {quote(passage.context)} is marked `fuzzy`"
        cure = "Revise it, and remove the mark."
    return f"{cause}, so readers {seen}. {cure}"
