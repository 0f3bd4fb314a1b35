"""A rule or an answer as it read before and after, with the words that differ marked."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from difflib import SequenceMatcher
from textwrap import dedent

from tablejudge.checker.html.markup import Content, Html, tag
from tablejudge.core.messages import t

_TOKEN = re.compile(r"<[^>]*>|(?:\s|&#10;)+|(?:&(?!#10;)#?\w+;|[\w'’])+|.")
_SPACE = re.compile(r"(?:\s|&#10;)+")
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_BOX = re.compile(
    r'^(?:!!!|\?\?\?\+?) +([\w-]+)[^"\n]*(?:"(.*)")? *\n((?:(?: {4}|\t).*\n?|\n)*)', re.M
)
_DRESS = re.compile(
    r"</?(?:a|abbr|b|br|div|em|i|img|kbd|mark|p|small|span|strong|sub|sup|u)\b[^<>]*>"
    r"|\{:? *[.#][^{}\n]*\}|^:(?= +\S)|^#{1,6} +",
    re.M,
)


def before_and_after(
    before: str,
    after: str,
    render: Callable[[str], Html],
    render_after: Callable[[str], Html] | None = None,
    names: Sequence[str] = (),
) -> Content:
    """Paragraphs that both versions hold are left out. `names` are the two versions' own."""
    old, new = _paragraphs(before), _paragraphs(after)
    matcher = SequenceMatcher(None, [*map(_flat, old)], [*map(_flat, new)], autojunk=False)
    changed = [code for code in matcher.get_opcodes() if code[0] != "equal"]
    old_html = render("\n\n".join(p for _, start, end, _, _ in changed for p in old[start:end]))
    new_html = (render_after or render)(
        "\n\n".join(p for _, _, _, start, end in changed for p in new[start:end])
    )
    old_html, new_html, differs = _marked(old_html, new_html)
    if not differs:
        return tag("p.quiet", t("The words are the same. Only links or layout changed."))
    is_whole = bool(old_html and new_html)
    first, second = names or (t("Before"), t("After"))
    sides = (
        ("before", first if is_whole else t("Taken out"), old_html),
        ("after", second if is_whole else t("Added"), new_html),
    )
    return [
        tag(f"div.version.{name}", tag("p.eyebrow", title), html)
        for name, title, html in sides
        if html
    ]


def as_prose(text: str) -> str:
    """A rule page's Markdown, without what only that page's own extensions can draw."""

    def unboxed(box: re.Match[str]) -> str:
        return f"**{box[2] or box[1].capitalize()}**\n\n{dedent(box[3])}\n"

    return _DRESS.sub(
        lambda found: " " * found[0].startswith("<br"), _BOX.sub(unboxed, _COMMENT.sub("", text))
    )


def _paragraphs(text: str) -> list[str]:
    """What is indented stays with the paragraph or the list that it continues."""
    return [*filter(None, re.split(r"\n\s*\n(?=\S)", text.strip()))]


def _flat(text: str) -> str:
    return " ".join(text.split())


def _marked(*versions: Html) -> tuple[Html, Html, bool]:
    tokens = [_TOKEN.findall(html) for html in versions]
    places = [
        [n for n, word in enumerate(side) if word[0] != "<" and not _SPACE.match(word)]
        for side in tokens
    ]
    old, new = ([side[n] for n in at] for side, at in zip(tokens, places, strict=True))
    # Ignoring common words makes a coarser difference, but keeps a very long text quick.
    matcher = SequenceMatcher(None, old, new, autojunk=len(new) > 2_000)
    for kind, old_from, old_to, new_from, new_to in matcher.get_opcodes():
        if kind != "equal":
            _wrap(tokens[0], places[0][old_from:old_to], "del")
            _wrap(tokens[1], places[1][new_from:new_to], "ins")
    joined = (re.sub(r"</(del|ins)>((?:\s|&#10;)*)<\1>", r"\2", "".join(side)) for side in tokens)
    before, after = map(Html, joined)
    return before, after, old != new


def _wrap(tokens: list[str], places: list[int], element: str) -> None:
    """Word by word, so that a mark never crosses the edge of a link or a paragraph."""
    for place in places:
        tokens[place] = f"<{element}>{tokens[place]}</{element}>"
