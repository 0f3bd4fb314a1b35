"""A made-up language without Latin letters, in which any English that is left stands out."""

import re
import runpy
from functools import cache
from pathlib import Path

from tablejudge.content.languages.own_messages import original_of
from tablejudge.core.messages import Language

_LETTERS = {code: code + 0xFEE0 for code in range(65, 123) if chr(code).isalpha()}  # full width
_KEPT = re.compile(r"(\{\w+\}|\[\[[\w.]+|`[^`]*`)")
_SPOKEN = ("aria-label", "placeholder", "title", "alt")


def disguised(text):
    parts = enumerate(_KEPT.split(text))
    return "".join(part if n % 2 else part.translate(_LETTERS) for n, part in parts)


@cache
def own_messages():
    script = runpy.run_path(str(Path(__file__).parents[3] / "scripts/messages.py"))
    return [each for each in script["template"]() if each.id]


def forms(message):
    return [*map(disguised, message.id if message.pluralizable else [message.id])]


def pseudo_language(game, sayings=()):
    """`sayings` are those of the game's messages that are translated."""
    own = {original_of(each): forms(each) for each in own_messages()}
    said = {each.one: [disguised(form) for form in each[:2] if form] for each in sayings}
    return Language("eo", own, "10" + "1" * 198, ".", {game: said}, "en", game)


def english_in(node, *, attributes=True, marked=False):
    """The text under a parsed node that has Latin words, and with `marked` even under `lang`."""
    if isinstance(node, str):
        yield from [node] if re.search("[A-Za-z]{2}", node) else []
    elif node.tag not in ("textarea", "i") and (marked or not node.attributes.get("lang")):
        spoken = [node.attributes.get(key) or "" for key in _SPOKEN] if attributes else []
        for part in (*spoken, *node.children):
            yield from english_in(part, attributes=attributes, marked=marked)
