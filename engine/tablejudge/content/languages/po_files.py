"""A translator's PO file, and which of its messages belongs to which passage."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from gettext import c2py
from io import StringIO

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import PoFileError, read_po

from tablejudge.content.disk.files import TextFile
from tablejudge.content.languages.own_messages import forms_of, original_of
from tablejudge.content.languages.passages import Passage
from tablejudge.content.model import Refusal, invalid
from tablejudge.content.rules.words import words

Key = tuple[str, str]
_LINE = re.compile(
    r'#.*|(?:(?P<keyword>msgctxt|msgid|msgid_plural|msgstr(?:\[\d\])?)\s+)?"(?:[^"\\]|\\.)*"|'
)
_FOLLOWS = {"msgctxt": ("msgid",), "msgid": ("msgid_plural", "msgstr"), "msgid_plural": ("msgstr",)}
_PREVIOUS = re.compile(r'(?m)^[ \t]*#~?\| *(msg\w+)? *"(.*)"[ \t]*$')
# Tools write many kinds of date, and Babel refuses a file for all but one.
_ODD_DATE = re.compile(
    r'(?im)(?<=^")POT?-\w+-Date:(?! *\d{4}-\d\d-\d\d \d\d:\d\d(?:[+-]\d{4})?\\n)[^"\\]*\\n'
)
WAS = "Translated from:"
_HOW = 'Put each line of text in straight double quotes, and write \\" for a quote within it.'
# Prose has no id of its own. Less alike than this, it is other prose and no rewording.
_ALIKE = 0.4


def key_of(context: str, text: str) -> Key:
    """The same however the text's lines are laid out."""
    return context, " ".join(" ".join(words(text)).replace("|", " | ").split())


@lru_cache(maxsize=64)  # every save reads the site again
def read_catalogue(file: TextFile) -> Catalog:
    """Not to be changed, as it is shared."""
    starts = _message_lines(file)
    text = _PREVIOUS.sub(_as_note, _ODD_DATE.sub("", in_utf8(file.text)))
    try:
        catalogue = read_po(StringIO(text), abort_invalid=True)
        c2py(catalogue.plural_expr)
    except PoFileError as error:
        raise Refusal(invalid(file.path, error.lineno + 1, "This is not PO.", _HOW)) from None
    except (ValueError, LookupError) as error:
        cause = f"This file's header cannot be read: {error}."
        raise Refusal(invalid(file.path, 1, cause, "Mend it, or remove that line.")) from None
    lines = {message.lineno for message in catalogue if message.id}
    for line in starts:
        if line not in lines:
            raise Refusal(invalid(file.path, line, "This message is here twice.", "Remove one."))
    return catalogue


def in_utf8(text: str) -> str:
    """It is text by now, whatever its header says."""
    return re.sub(r"(?i)(Content-Type: *text/plain; *charset=)[\w-]+", r"\1utf-8", text)


def _as_note(line: re.Match[str]) -> str:
    """gettext's own record of an earlier wording, which Babel cannot read."""
    return {"msgid": f"#. {WAS} {line[2]}", None: f"#. {line[2]}"}.get(line[1], "")


def _message_lines(file: TextFile) -> list[int]:
    """The line of each `msgid` but the header's. Babel would clip a misquoted line in silence."""
    found, last, is_empty = list[int](), "msgstr", False
    for number, line in enumerate(file.text.split("\n"), 1):
        if not (match := _LINE.fullmatch(line.strip())):
            raise Refusal(invalid(file.path, number, "This line is not PO.", _HOW))
        if keyword := (match["keyword"] or "").partition("[")[0]:
            if keyword not in _FOLLOWS.get(last, ("msgctxt", "msgid", "msgstr")) or (
                last == match["keyword"] == "msgstr"
            ):
                cause = f"`{keyword}` cannot follow `{last}`."
                advice = "A message has `msgctxt`, then `msgid`, then `msgstr`."
                raise Refusal(invalid(file.path, number, cause, advice))
            if last == "msgid" and is_empty:
                found.pop()
            last, is_empty = keyword, line.strip().endswith(' ""')
            found += [number] if keyword == "msgid" else []
        elif line.strip().startswith('"'):
            is_empty = is_empty and line.strip() == '""'
    if last != "msgstr":
        raise Refusal(invalid(file.path, number, "The last message has no `msgstr`."))
    return found


def matched(
    messages: Iterable[Message], passages: Sequence[Passage]
) -> tuple[dict[Key, tuple[Message, bool]], list[Message]]:
    """Each passage's message, with whether it is of an earlier wording. Then those left over."""
    today = {p._replace(id=old).context: p.context for p in passages for old in p.formerly}
    today |= {passage.context: passage.context for passage in passages}
    wordings: dict[str, list[Key]] = {}
    for passage in passages:
        wordings.setdefault(passage.context, []).append(key_of(passage.context, passage.text))
    found: dict[Key, tuple[Message, bool]] = {}
    spare: list[Message] = []
    prose = {key[1]: key for keys in wordings.values() for key in keys if key[0].endswith(" prose")}
    for message in sorted(messages, key=lambda each: not any(forms_of(each))):
        key = key_of(today.get(message.context or "", ""), original_of(message))
        if not key[0] and (message.context or "").endswith(" prose"):  # its page was renamed
            key = prose.get(key[1], key)
        if key in wordings.get(key[0], ()) and key not in found:
            found[key] = message, False
        else:
            spare.append(message)
    pairs = []
    for number, message in enumerate(spare):
        context, old = key_of(today.get(message.context or "", ""), original_of(message))
        keys = wordings.get(context, [])
        # A second message for today's wording is no earlier one.
        for key in () if (context, old) in keys else (key for key in keys if key not in found):
            likeness = SequenceMatcher(None, old, key[1], autojunk=len(old) > 2000).ratio()
            if likeness >= _ALIKE or not context.endswith(" prose"):
                pairs.append((-likeness, number, key))
    used: set[int] = set()
    for _, number, key in sorted(pairs):
        if number not in used and key not in found:
            found[key] = spare[number], True
            used.add(number)
    return found, [message for number, message in enumerate(spare) if number not in used]
