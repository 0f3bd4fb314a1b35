"""HTML built so that text stays text: whatever is not already `Html` is escaped."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable
from itertools import starmap
from typing import TypeAlias

from tablejudge.core.messages import BLANK, ENGLISH, Phrase, is_foreign, language, translated

_compact_json = json.JSONEncoder(separators=(",", ":")).encode
_TEXT_ONLY = ("option", "text", "textarea")  # a span in these would be dropped, or end the SVG
_SENT_BACK = ("value", "name", "data_key")  # the same in every language
_NEEDS_ROOM = re.compile(r'<textarea|tj-(?:chip|tray|panel|wide)[ "]')


class Html(str):
    """Markup that is safe as it stands."""

    __slots__ = ()


Content: TypeAlias = "str | Iterable[Content] | None"
Attribute: TypeAlias = str | int | bool | None


def join(*parts: Content) -> Html:
    return Html(_flatten(parts))


def tag(name: str, /, *children: Content, **attributes: Attribute) -> Html:
    """`name` is a tag and its classes: `p.note` is `<p class="tj-note">`.

    An underscore in an attribute's name is a dash. None and False leave the attribute out.
    """
    element, _, classes = name.partition(".")
    start = f'<{element} class="tj-{classes.replace(".", " tj-")}"' if classes else f"<{element}"
    if element in _TEXT_ONLY and children and isinstance(text := children[0], Phrase):
        attributes["lang"] = language().original if is_foreign(text) else None
        children = str(translated(text)), *children[1:]
    start += "".join(starmap(_attribute, attributes.items()))
    end = "" if element in ("input", "img") else f"</{element}>"
    return Html(f"{start}>{_flatten(children)}{end}")


def sentence(text: str, /, **parts: Content) -> Html:
    """A message in the reader's language, whose blanks may hold markup."""
    return _filled(language().wording(text), parts)


def sentences(one: str, many: str, count: int, /, **parts: Content) -> Html:
    spoken = language()
    return _filled(spoken.wording(one, many, count), {"count": spoken.number(count), **parts})


def _filled(wording: str, parts: dict[str, Content]) -> Html:
    return join(parts[piece] if n % 2 else piece for n, piece in enumerate(BLANK.split(wording)))


def button(name: str, /, *children: Content, **attributes: Attribute) -> Html:
    return tag(f"button.{name}", *children, type="button", **attributes)


def section(name: str, title: Content, *children: Content) -> Html:
    """A titled part, or nothing if it is empty. A heading would join the page's own outline."""
    body = join(*children)
    return tag(f"div.part.{name}", tag("p.title", title), body) if body else body


def readers_fold(
    name: str, key: str | int, title: Content, hint: Content, *children: Content
) -> Html:
    """A fold that works without a script, and stays as the reader left it when it is redrawn."""
    head = tag("summary", tag("b", title), small(hint))
    return tag(f"details.tuck.{name}", head, children, data_key=key)


def listed(name: str, items: Iterable[Content]) -> Html:
    """A list, or nothing if it has no items."""
    rows = [tag("li", item) for item in items]
    return tag(name, rows) if rows else Html()


def box(name: str, /, *children: Content, **attributes: Attribute) -> Html:
    """A tag that is marked `roomy` if it holds a control that needs the whole width."""
    body = join(*children)
    return tag(f"{name}.roomy" if _NEEDS_ROOM.search(body) else name, body, **attributes)


def pending(name: str, /, **attributes: Attribute) -> Html:
    """Stands for what the next turn will draw. The page keeps the old content there, out of use."""
    return tag(name, data_pending=True, aria_disabled="true", **attributes)


def small(text: Content) -> Content:
    """Not `<small>`, which would take a whole reply off Chromium's fast path for parsing."""
    return (" ", tag("span.small", text)) if text else None


def pressed(state: bool) -> str:
    return "true" if state else "false"


def encode(*parts: object) -> str:
    """A place or an edit, as an attribute that the page hands back unread."""
    return _compact_json(parts)


def _attribute(key: str, value: Attribute) -> str:
    if value is None or value is False:
        return ""
    if isinstance(value, Phrase) and key not in _SENT_BACK:
        value = translated(value)
    return f' {key.replace("_", "-")}="{"" if value is True else _escape(str(value))}"'


def _escape(text: str) -> str:
    """The standard `html` module would add its table of entities to the browser's download."""
    text = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    # A blank line would end the block in Markdown.
    return text.replace('"', "&quot;").replace("\n", "&#10;").replace("\r", "&#13;")


def _spoken(text: Phrase) -> str:
    """What a game has left untranslated is marked with its language."""
    if (spoken := language()) is ENGLISH:
        return _escape(text)
    start = f"<span{_attribute('lang', spoken.original)}>"
    pieces = ((_escape(piece), is_left) for piece, is_left in text.pieces())
    return "".join(f"{start}{piece}</span>" if is_left else piece for piece, is_left in pieces)


def _flatten(parts: Iterable[Content]) -> str:
    text = ""
    for part in parts:
        if isinstance(part, Html):
            text += part
        elif isinstance(part, str):
            text += _spoken(part) if isinstance(part, Phrase) else _escape(part)
        elif part is not None:
            text += _flatten(part)
    return text
