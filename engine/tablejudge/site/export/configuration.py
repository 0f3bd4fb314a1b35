"""The site's mkdocs.yml without the plugin, and with all that the plugin would have added."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from tablejudge.content.disk.files import read_text
from tablejudge.core.messages import language
from tablejudge.core.schema.kinds import Data
from tablejudge.formats.parser import Parser
from tablejudge.site.build import EXTENSIONS, Site
from tablejudge.site.navigation import menu
from tablejudge.site.speech import theme_extra

OVERRIDES = "overrides"
# These name paths in the site's own folder.
_LEFT_BEHIND = ("INHERIT", "docs_dir", "site_dir", "watch", "hooks")
_REPLACED = ("tablejudge", "search", "material/search")


class _Tagged(NamedTuple):
    """A value such as `!ENV NAME`, which is passed on unread."""

    node: yaml.Node


class _Loader(Parser, yaml.SafeLoader):
    def construct_object(self, node: yaml.Node, deep: bool = False) -> Any:
        is_plain = node.tag in self.yaml_constructors
        return super().construct_object(node, deep) if is_plain else _Tagged(node)


class _Dumper(yaml.SafeDumper):
    def represent_data(self, data: Any) -> yaml.Node:
        if isinstance(data, str):  # a game's title is a kind of its own
            return self.represent_str(str(data))
        return data.node if isinstance(data, _Tagged) else super().represent_data(data)


def read_settings(file: Path, seen: tuple[Path, ...] = ()) -> Data:
    """With what it inherits."""
    settings: Data = yaml.load(read_text(file).text, _Loader) or {}
    if isinstance(parent := settings.get("INHERIT"), str) and file not in seen:
        settings = _merged(read_settings((file.parent / parent).resolve(), (*seen, file)), settings)
    return settings


def exported_config(
    settings: Data,
    site: Site,
    pages: Iterable[str],
    moved: Mapping[str, str],
    speech: Iterable[str],
) -> str:
    """`speech` are the scripts that hold the site's messages."""
    config = {key: value for key, value in settings.items() if key not in _LEFT_BEHIND}
    theme = config.get("theme") or {}
    theme = {"name": theme} if isinstance(theme, str) else theme
    # Every moved page is an index page, and none of them should stand for its section.
    features = [name for name in theme.get("features", ()) if name != "navigation.indexes"]
    defaults = {"variant": "classic", "font": False}
    config["theme"] = defaults | theme | {"custom_dir": OVERRIDES, "features": features}
    if site.plan.config.languages:
        code = config["theme"]["language"] = site.plan.config.original
        if words := theme_extra(language(), code, {code: ""}):
            config["extra"] = _merged(config.get("extra"), words)
    plugins = [item for item in _items(config, "plugins") if _name(item) not in _REPLACED]
    config["plugins"] = [*plugins, {"search": {"enabled": False}}]  # Zensical's is on unless told
    unlisted = (config.get("not_in_nav"), *(f"/{moved[p]}" for p in sorted(site.unlisted)))
    config["not_in_nav"] = "\n".join(item for item in unlisted if isinstance(item, str))
    extensions = _items(config, "markdown_extensions")
    missing = [name for name in EXTENSIONS if name not in map(_name, extensions)]
    config["markdown_extensions"] = [*extensions, *missing]
    config["extra_css"] = [site.stylesheet, *_items(config, "extra_css")]
    scripts = [{"path": path, "defer": True} for path in (*speech, site.script)]
    config["extra_javascript"] = [*_items(config, "extra_javascript"), *scripts]
    config["nav"] = _renamed(menu(config.get("nav"), site.catalogues, pages), moved)
    return yaml.dump(config, Dumper=_Dumper, sort_keys=False, allow_unicode=True)


def _merged(parent: Any, child: Any) -> Any:
    if not (isinstance(parent, dict) and isinstance(child, dict)):
        return child
    return parent | {key: _merged(parent.get(key), value) for key, value in child.items()}


def _items(config: Data, key: str) -> list[Any]:
    """MkDocs takes a list, or a mapping from name to options."""
    value = config.get(key) or []
    return (
        [{name: options} for name, options in value.items()] if isinstance(value, dict) else value
    )


def _name(item: Any) -> Any:
    return next(iter(item), None) if isinstance(item, dict) else item


def _renamed(item: Any, moved: Mapping[str, str]) -> Any:
    if isinstance(item, dict):
        return {title: _renamed(inner, moved) for title, inner in item.items()}
    if isinstance(item, list):
        return [_renamed(inner, moved) for inner in item]
    return moved.get(item, item)
