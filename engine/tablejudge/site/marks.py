"""Spoilers and icons as HTML. web/page/spoilers.js reveals a spoiler."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from urllib.parse import quote

from tablejudge.checker.html.markup import Content, Html, tag
from tablejudge.content.markup.icons import ICON, in_words, replace_icons, short_name, spelt_out
from tablejudge.content.markup.spoilers import MASK, replace_spoilers, split_at_spoilers
from tablejudge.content.model import Entry
from tablejudge.core.messages import phrase, t, translated

HIDDEN_QUESTION = phrase("A question with spoilers")
HIDDEN_ANSWER = phrase("It stays hidden until you tap it.")
# What sets an entry apart, by its status or its kind.
LABELS = {
    "superseded": phrase("Superseded"),
    "withdrawn": phrase("Withdrawn"),
    "erratum": phrase("Erratum"),
}

# From a path in the game's folder to its address on the page in hand.
Href = Callable[[str], str]


def spoiler(*content: Content, element: str = "span", is_button: bool = True) -> Html:
    """The styles draw its label, so that nothing of it joins a heading's or a link's words."""
    hidden = tag(element, content, hidden=True)
    role, tabindex = ("button", 0) if is_button else ("img", None)
    return tag(
        f"{element}.spoiler", hidden, role=role, tabindex=tabindex, aria_label=t("Show spoiler")
    )


def with_spoilers(markdown: str) -> str:
    # A bar would end a table's cell.
    return replace_spoilers(markdown, lambda text: spoiler(Html(re.sub(r"\\?\|", "&#124;", text))))


def with_icons(markdown: str, icons: Mapping[str, str], href: Href = str) -> str:
    return replace_icons(markdown, icons, lambda name: _icon(name, icons, href))


def question_html(entry: Entry, icons: Mapping[str, str], href: Href, *, is_fold: bool) -> Content:
    """A question is plain text, but for its spoilers and icons. A fold is its own button."""
    hidden = partial(spoiler, is_button=not is_fold)

    def drawn(text: str) -> Content:
        parts: list[str] = []
        done = 0
        for found in ICON.finditer(text):
            if found[1] and short_name(found[1]) in icons:
                parts += text[done : found.start()], _icon(short_name(found[1]), icons, href)
                done = found.end()
        return *parts, text[done:]

    pieces = [*map(drawn, split_at_spoilers(entry.question))]
    if entry.is_spoiler:
        return hidden(pieces)
    return [hidden(piece) if count % 2 else piece for count, piece in enumerate(pieces)]


def plain_question(question: str, icons: Mapping[str, str]) -> str:
    pieces = split_at_spoilers(question)
    return spelt_out("".join(MASK if n % 2 else piece for n, piece in enumerate(pieces)), icons)


def as_listed(entry: Entry, icons: Mapping[str, str]) -> Entry:
    """The entry as any list or link may quote it."""
    topic, filed_under = (plain_question(each, icons) for each in (entry.topic, entry.filed_under))
    entry = replace(entry, topic=topic, filed_under=filed_under)
    if entry.is_spoiler:
        question, answer = translated(HIDDEN_QUESTION), translated(HIDDEN_ANSWER)
        return replace(entry, question=question, answer=answer, is_untitled=False)
    return replace(entry, question=plain_question(entry.question, icons))


def _icon(name: str, icons: Mapping[str, str], href: Href) -> Html:
    words = in_words(name)
    image = tag("img.icon", src=href(quote(icons[name])), alt=words, title=words)
    return Html(image.removesuffix("</img>"))
