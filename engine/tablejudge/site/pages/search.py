"""The search page, and the box that it shares with the home page."""

from __future__ import annotations

from tablejudge.checker.html.markup import Html, tag
from tablejudge.core.messages import t
from tablejudge.site.pages.blocks import document

# An editor's own page at this address goes above the box.
SEARCH_PAGES = ("search.md", "search/index.md", "search/README.md")


def search_page(text: str) -> str:
    hide = {} if text.startswith("---") else {"hide": ["navigation", "toc", "footer"]}
    without = tag(
        "noscript", tag("p", t("Search needs JavaScript. Each game has an FAQ page too."))
    )
    return document(text.strip("\n"), tag("div.search-page", search_box("./"), without), **hide)


def search_box(action: str) -> Html:
    hint = t("Search a rule, card or question")
    field = tag(
        "input",
        type="search",
        name="q",
        placeholder=hint,
        aria_label=hint,
        autocapitalize="none",
        spellcheck="false",
    )
    return tag(
        "form.search",
        field,
        action=action,
        role="search",
        aria_label=t("The whole site"),
        autocomplete="off",
    )
