"""A PO file brought up to date with the site. No translation or comment is lost."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from io import BytesIO

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import write_po

from tablejudge.content.disk.files import TextFile
from tablejudge.content.languages.own_messages import forms_of, original_of
from tablejudge.content.languages.passages import LABEL, LISTS, Passage
from tablejudge.content.languages.po_files import WAS, key_of, matched, read_catalogue

_ABOUT_LABEL = (
    "Shown to readers with this translation. Say who made it, and whether it is official."
)
_HEADER = """\
# Keep each [[rule.id]], ||spoiler||, heading and {blank} of the original.
# A message marked fuzzy is flagged as out of date: revise it, then remove the mark."""


def updated(
    file: TextFile,
    code: str,
    passages: Sequence[Passage],
    wanted: Iterable[Passage],
    sentences: Iterable[tuple[Message, bool]],
) -> str:
    """The file gains the passages that are `wanted`, and each sentence that is paired with True."""
    old = read_catalogue(file)
    new = _like(old, code, file)
    live = [message for message in old if message.id]
    found, spare = matched((each for each in live if each.context), passages)
    returned, _ = matched((each for each in old.obsolete.values() if each.context), passages)
    aside = [*spare, *old.obsolete.values()]
    adding = {key_of(passage.context, passage.text) for passage in wanted}
    for key, passage in {key_of(p.context, p.text): p for p in passages}.items():
        before, is_reworded = found.get(key, (None, False))
        if before is None and key in returned:
            before, is_reworded = returned[key]
            aside = [each for each in aside if each is not before]
        if before is not None or key in adding:
            notes = [_ABOUT_LABEL] if passage == LABEL else []
            notes += ["One to a line: as many as you like."] if passage.part in LISTS else []
            message = Message(passage.text, "", context=passage.context, auto_comments=notes)
            new[passage.text] = _carried(message, before, is_reworded)
    said = {original_of(m): m for m in (*old.obsolete.values(), *live) if not m.context}
    aside = [each for each in aside if each.context]
    for message, is_wanted in sentences:
        before = said.pop(original_of(message), None)
        if before is not None or is_wanted:
            new[message.id] = _carried(message, before, bool(before and before.id != message.id))
    for message in (*aside, *said.values()):
        if any(forms_of(message)) or message.user_comments:
            new.obsolete[message.context or "", str(len(new.obsolete))] = message
    written = BytesIO()
    write_po(written, new, width=100, no_location=True)
    return written.getvalue().decode().rstrip("\n") + "\n"


def _like(old: Catalog, code: str, file: TextFile) -> Catalog:
    new = Catalog(code.replace("-", "_"), header_comment=_HEADER, project=file.path.stem)
    if file.text.strip():
        new.mime_headers = [(name, value) for name, value in old.mime_headers if value]
        new.header_comment = old.header_comment
    new.fuzzy = False
    return new


def _carried(message: Message, before: Message | None, is_reworded: bool) -> Message:
    message.flags.clear()  # Babel takes a percent sign for a placeholder
    if before is None:
        return message
    message.user_comments = [*before.user_comments]
    message.flags |= before.flags - {"python-format", "python-brace-format"}
    if any(forms := forms_of(before)):
        message.string = tuple(forms) if message.pluralizable else forms[0]
        notes = " ".join(before.auto_comments)
        if before.fuzzy and WAS in notes:
            message.auto_comments.append(notes[notes.index(WAS) :])
        elif is_reworded:
            message.auto_comments.append(" ".join((WAS, *original_of(before).split())))
        if is_reworded:
            message.flags.add("fuzzy")
    return message
