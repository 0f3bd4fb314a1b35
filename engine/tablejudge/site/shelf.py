"""Keeps a page's generated HTML away from the Markdown parser, which is slow to skip over it."""

from __future__ import annotations

import re

# A generated block is one line, and holds no Markdown.
GENERATED = re.compile(
    r'^<(?:article|details|div|footer|form|nav|p|section|table|ul) class="tj-.*>$', re.M
)
_STAND_IN = re.compile(r'<div data-shelved="(\d+)">.*?</div>')


class Shelf:
    """Holds the blocks of one page."""

    def __init__(self) -> None:
        self._blocks: list[str] = []

    def put_away(self, markdown: str) -> str:
        return GENERATED.sub(self._stand_in, markdown)

    def bring_back(self, html: str) -> str:
        return _STAND_IN.sub(lambda found: self._blocks[int(found[1])], html)

    def _stand_in(self, block: re.Match[str]) -> str:
        """It keeps the block's anchors, so that links to them can still be checked."""
        self._blocks.append(block[0])
        anchors = "".join(f"<i{name}></i>" for name in re.findall(r' id="[^"<>]*"', block[0]))
        return f'<div data-shelved="{len(self._blocks) - 1}">{anchors}</div>'
