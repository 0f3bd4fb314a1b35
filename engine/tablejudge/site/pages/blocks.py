"""Small pieces of Markdown and HTML that several pages use."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable

from tablejudge.checker.html.markup import Content, Html, tag
from tablejudge.core.messages import tn, translated


def document(*blocks: str, **front_matter: object) -> str:
    """Markdown from the blocks that are not empty."""
    keys = "".join(f"{key}: {json.dumps(value)}\n" for key, value in front_matter.items())
    return "\n\n".join(filter(None, (keys and f"---\n{keys}---", *blocks))) + "\n"


def in_markdown(text: str) -> str:
    """Plain text that Markdown and its extensions will leave as it is."""
    special = r"[!-&(-+/:->@[-`{-~]"
    return re.sub(special, lambda match: f"&#{ord(match[0])};", " ".join(translated(text).split()))


def heading(level: int, text: str, anchor: str, lang: str | None = None) -> str:
    """A Markdown heading, so that the page's table of contents lists it."""
    return f"{'#' * level} {in_markdown(text)} {{#{anchor}{f' lang={lang}' if lang else ''}}}"


def page_title(text: str) -> str:
    return f"# {in_markdown(text)}"


def rules_and_answers(rules: int, answers: int) -> list[str]:
    """How many there are of each, where there are any."""
    sizes = [tn("{count} rule", "{count} rules", rules)] if rules else []
    return sizes + ([tn("{count} answer", "{count} answers", answers)] if answers else [])


def counted(count: int, noun: str, plural: str = "") -> str:
    """For editors, who read English."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def notice(title: str, *content: Content) -> Html:
    return tag("p.notice", tag("strong", title), " ", content)


def separated(parts: Iterable[Content], separator: str) -> Content:
    return [(separator if count else "", part) for count, part in enumerate(filter(None, parts))]
