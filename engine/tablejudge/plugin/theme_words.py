"""The words that a new site's mkdocs.yml gives the theme, in the reader's language."""

from __future__ import annotations

from html import escape

from mkdocs.config.defaults import MkDocsConfig

from tablejudge.core.messages import Language, phrase

_TOGGLES = phrase("Switch to dark"), phrase("Switch to light")
_PERMALINK = phrase("Link to this section")


def translate_theme_words(config: MkDocsConfig, language: Language) -> None:
    """Any other wording is the editor's own, and stays."""
    palettes = config.theme.get("palette")
    for palette in palettes if isinstance(palettes, list) else ():
        if (toggle := palette.get("toggle") or {}).get("name") in _TOGGLES:
            toggle["name"] = escape(language.wording(toggle["name"]))
    if (toc := config.mdx_configs.get("toc", {})).get("permalink_title") == _PERMALINK:
        toc["permalink_title"] = language.wording(toc["permalink_title"])
