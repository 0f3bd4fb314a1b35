"""HTML built so that text stays text: whatever is not already `Html` is escaped."""

from __future__ import annotations

import json
from collections.abc import Iterable
from typing import TypeAlias

# The standard `html` module would add its table of entities to the browser's download. A newline
# is escaped because a blank line would end the block in Markdown.
_ESCAPES = str.maketrans(
    {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "\n": "&#10;", "\r": "&#13;"}
)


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
    start = f'{element} class="tj-{classes.replace(".", " tj-")}"' if classes else element
    for key, value in attributes.items():
        if value is not None and value is not False:
            text = "" if value is True else str(value).translate(_ESCAPES)
            start += f' {key.replace("_", "-")}="{text}"'
    if element == "input":
        return Html(f"<{start}>")
    return Html(f"<{start}>{_flatten(children)}</{element}>")


def button(name: str, /, *children: Content, **attributes: Attribute) -> Html:
    return tag(f"button.{name}", *children, type="button", **attributes)


def section(name: str, title: Content, *children: Content) -> Html:
    """A titled part, or nothing if it is empty. A heading would join the page's own outline."""
    body = join(*children)
    return tag(f"div.part.{name}", tag("p.title", title), body) if body else body


def listed(name: str, items: Iterable[Content]) -> Html:
    """A list, or nothing if it has no items."""
    rows = [tag("li", item) for item in items]
    return tag(name, rows) if rows else Html()


def pressed(state: bool) -> str:
    return "true" if state else "false"


def encode(*parts: object) -> str:
    """A place or an edit, as an attribute that the page hands back unread."""
    return json.dumps(parts, separators=(",", ":"))


def _flatten(parts: Iterable[Content]) -> str:
    text = ""
    for part in parts:
        if isinstance(part, Html):
            text += part
        elif isinstance(part, str):
            text += part.translate(_ESCAPES)
        elif part is not None:
            text += _flatten(part)
    return text
