"""Valid YAML that does not hold the text that its writer typed."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterator
from itertools import pairwise

from tablejudge.core import limits
from tablejudge.core.names import fold
from tablejudge.formats.document import Document, Node
from tablejudge.formats.faults import LineFault
from tablejudge.formats.text import line_at

_QUOTE = 'Put the text in "double quotes", or a comment on a line of its own above the key.'
_LEAD = re.compile(r"(?:[&!]\S*\s+)*")  # an anchor or a tag
_NUMBERED = re.compile(r"[^\W\d] #\d")  # as in `Player #2`
_SENTENCE = re.compile(r"[.?!:。？！][\"'”’)\]*_]*$")
_ITEM = re.compile(r"(?:[-*+•]|(\d+)[.)])\s")
_MARKUP = {
    "table": re.compile(r"\||:?-+:? *\|[-|: ]*$"),
    "code fence": re.compile(r"```[^`]*$|~~~"),
    "heading": re.compile(r"#{1,6}\s|={3,}$"),
    "dividing line": re.compile(r"([-*_])(?: *\1){2,}$"),
    "list": _ITEM,
    "quotation": re.compile(r">"),
    "note": re.compile(r"(?:!!!|\?\?\?\+?) \w"),
    "link definition": re.compile(r"\[[^][]+\]: "),
}
_KEY = re.compile(r"\s*([\w-]+) *:(?:\s+|$|(?=[\[{]))(.*)")
_VALUE = re.compile(r"\[[\w\s.,/'\"-]*\]|\{.*\}|[|>][-+]?|[a-z0-9][\w./-]*(?<!\.)")


def slips(
    document: Document, texts: Collection[str], keys: Collection[str], markdown: str = ""
) -> list[LineFault]:
    """`texts` are the keys that hold free text, and `keys` all that may stand beside them."""
    if document.is_json or not document.root:
        return []
    found: list[LineFault] = []
    text = document.text
    for node in document.root.scalars():
        if len(found) >= limits.FAULTS:
            break
        name = str(node.key.value).casefold() if node.key else ""
        if node.key and name in texts:
            found += _comments(text, node.key, node, name)
            found += _signs(text, node, name)
            found += _keys_inside(text, node, name, keys)
            found += _joined_lines(text, node, name, name == markdown)
        elif node.bare and _NUMBERED.match(text, max(node.end - 1, 0)):
            found.append(_cut(text, node.end, "value"))
    return sorted(set(found))


def _cut(text: str, index: int, name: str) -> LineFault:
    cause = f"YAML takes the `#` here for a comment, which cuts the {name} short."
    return LineFault(line_at(text, index), cause, _QUOTE)


def _comments(text: str, key: Node, node: Node, name: str) -> Iterator[LineFault]:
    is_block = _style(text, node) in ("|", ">")
    if not (node.bare or is_block) or text.startswith("*", node.start):
        return
    if node.bare and (before := re.search(r"\n *#|#\S|# +\d", text[key.end : node.start])):
        yield _cut(text, key.end + before.end() - 1, name)
    after = text[node.end :]
    if node.bare and re.match(r"[ \t]+#", after):
        value = str(node.value)
        is_name = name in ("source", "url") and len(value.split()) == 1
        # Set well apart from a finished text, it is a comment as people write them.
        if not ((is_name or _SENTENCE.search(value)) and re.match(r"\s\s+# +[^\s\d]", after)):
            yield _cut(text, node.end, name)
    margin = key.start - text.rfind("\n", 0, key.start) - 1
    line_end = "" if is_block else r"[ \t]*\n"
    if below := re.match(rf"{line_end}(?:[ \t]*\n)*[ \t]{{{margin + 1},}}#", after):
        cause = f"YAML takes this line for a comment, and leaves it out of the {name}."
        advice = "Write `|-` after the key and the text below it, or move a comment above the key."
        yield LineFault(line_at(text, node.end + below.end()), cause, advice)


def _style(text: str, node: Node) -> str:
    """The quote or the sign that opens a value, if any."""
    sign = _LEAD.sub("", text[node.start : node.end], count=1)[:1]
    return sign if sign in ("|", ">", '"', "'") else ""


def _signs(text: str, node: Node, name: str) -> Iterator[LineFault]:
    typed = text[node.start : node.end]
    if (anchor := re.match(r"&([\w-]+)", typed)) and f"*{anchor[1]}" not in text:
        cause = f"YAML takes `{anchor[0]}` for an anchor, and leaves it out of the {name}."
        yield LineFault(node.line, cause, 'Put the text in "double quotes".')
    for escape in re.finditer(r"\\(.)", typed) if _style(text, node) == '"' else ():
        if escape[1] in "_NLPt":  # the others are meant, or are refused as unprintable
            cause = f"In double quotes, YAML turns `{escape[0]}` into white space."
            line = line_at(text, node.start + escape.start())
            yield LineFault(line, cause, "To keep the backslash, write it twice.")
            return


def _rows(text: str, node: Node) -> list[tuple[int, str]]:
    """A value's lines that are not blank, each with its number."""
    style, typed = _style(text, node), text[node.start : node.end]
    rows = [*enumerate((typed.strip(style) if style in "'\"" else typed).split("\n"), node.line)]
    return [(number, row.rstrip()) for number, row in rows[style in ("|", ">") :] if row.strip()]


def _keys_inside(text: str, node: Node, name: str, keys: Collection[str]) -> Iterator[LineFault]:
    known = {fold(key) for key in keys}
    above, is_code = ".", False
    for number, row in _rows(text, node):
        is_code ^= bool(_MARKUP["code fence"].match(row.strip()))
        pair = _KEY.match(row)
        if pair and fold(pair[1]) in known and not is_code and number > node.line:
            # Prose may wrap before "rules: ", and a sentence may start with "Source: ".
            is_value = _VALUE.fullmatch(pair[2].partition(" #")[0].strip())
            if is_value or (pair[1].islower() and (not pair[2] or _ends_a_thought(above))):
                cause = f"`{pair[1]}:` is indented under the {name}, and so is part of its text."
                yield LineFault(number, cause, f"If it is a key, line it up with `{name}:`.")
                return
        above = row


def _ends_a_thought(row: str) -> bool:
    return bool(_SENTENCE.search(row)) or len(row.strip()) < 50  # too short to have been wrapped


def _joined_lines(text: str, node: Node, name: str, is_markdown: bool) -> Iterator[LineFault]:
    style, rows = _style(text, node), _rows(text, node)
    if style == "|" or len(rows) < 2:
        return
    margin = _margin(rows[0][1])
    kinds = _kinds([row.strip() for _, row in rows])
    for at, ((before, upper), (number, lower)) in enumerate(pairwise(rows)):
        if style == ">" and max(_margin(upper), _margin(lower)) > margin:
            continue  # YAML keeps the breaks around a line that is indented further
        if style == '"' and (upper.endswith(("\\", "\\n")) or lower.lstrip().startswith("\\n")):
            continue
        blanks, above, below = number - before - 1, kinds[at], kinds[at + 1]
        if blanks == 0:
            lost = below or (above if above in ("table", "code fence", "heading") else "")
        elif blanks == 1 and is_markdown and not (above == below != ""):
            # One blank line becomes a bare line break, which parts only these from other text.
            is_parted = {above, below} & {"heading", "code fence"}
            is_break = style != "'" and _SENTENCE.search(upper)
            lost = "" if is_parted else below or above or ("paragraph" if is_break else "")
        else:
            continue
        if lost:
            cause = f"YAML joins the lines of this {name}, so this {lost} runs into one line."
            keep = f"Write `{name}: |-`, with the text on the lines below it and no quotes."
            reword = f"The {name} is shown as plain text: write it as sentences."
            line = before if above == lost else number
            yield LineFault(line, cause, keep if is_markdown else reword)
            return


def _margin(row: str) -> int:
    return len(row) - len(row.lstrip())


def _kinds(rows: list[str]) -> list[str]:
    """What each line starts in Markdown, unless it only looks so because prose wrapped there."""
    seen = [next((k for k, sign in _MARKUP.items() if sign.match(row)), "") for row in rows]
    kinds, counts = [], Counter(seen)
    for at, (kind, row) in enumerate(zip(seen, rows, strict=True)):
        may_be_prose = kind in ("list", "quotation") or row.startswith("# ")
        is_alone = at > 0 and counts[kind] == 1
        item = _ITEM.match(row)
        is_stray = item and item[1] not in (None, "1")  # a sentence that ends in a number
        is_prose = may_be_prose and is_alone and (is_stray or not _ends_a_thought(rows[at - 1]))
        kinds.append("" if is_prose else kind)
    return kinds
