"""Mistakes in a site's sources, shown on its pages while it is being written."""

from __future__ import annotations

from collections.abc import Sequence

from tablejudge.checker.markup import listed, tag
from tablejudge.site.pages.blocks import counted

_SHOWN = 20


def problems_html(messages: Sequence[str]) -> str:
    if not messages:
        return ""
    more = len(messages) - _SHOWN
    return tag(
        "aside.problems",
        tag("strong", f"{counted(len(messages), 'problem')} to mend before this site will build"),
        listed("ul", messages[:_SHOWN]),
        tag("p", f"And {more:,} more: run tablejudge check.") if more > 0 else None,
        role="alert",
        tabindex=0,
        data_search_exclude=True,
    )
