"""What a site says outside its games: its name, its menu and its other pages."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from typing import Any

from tablejudge.content.config import Config, setting_at, written_menu
from tablejudge.content.disk.files import PAGES, walk
from tablejudge.content.languages.passages import Passage, Retelling, Translator
from tablejudge.content.model import Refusal

SITE = "_site"  # the name of its PO file, which no game's id can be
SETTINGS = ("site_name", "site_description", "copyright")


def site_passages(config: Config, games: Collection[str]) -> list[Passage]:
    found: list[Passage] = []
    telling = Retelling(found.append)
    for key in SETTINGS:
        telling.say(setting(config, key))
    retitled_menu(written_menu(config.file), telling.say)
    for path, text in own_pages(config, games):
        telling.other_page(path, text)
    return found


def setting(config: Config, key: str) -> Passage:
    return Passage("site", key.removeprefix("site_"), str(setting_at(config.file, key) or ""))


def retitled_menu(item: Any, say: Callable[[Passage], str]) -> Any:
    if isinstance(item, dict):
        return {say(Passage(str(t), "menu", str(t))): retitled_menu(item[t], say) for t in item}
    return [retitled_menu(each, say) for each in item] if isinstance(item, list) else item


def untranslated_menus(config: Config, translate: Translator) -> list[str]:
    found: list[Passage] = []
    retitled_menu(written_menu(config.file), Retelling(found.append).say)
    return [passage.text for passage in found if not translate(passage)]


def own_pages(config: Config, games: Collection[str]) -> Iterator[tuple[str, str]]:
    """The path and text of each page outside the games' folders."""
    for file in walk(config.docs, []):
        path = file.relative_to(config.docs).as_posix()
        is_of_game = path.partition("/")[0] in games
        if file.suffix in PAGES and not is_of_game and not config.hides(path):
            with suppress(Refusal):  # it is among the library's problems
                yield path, config.text_of(path)
