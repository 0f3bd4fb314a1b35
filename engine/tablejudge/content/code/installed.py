"""Games that are installed as packages, and found by their entry points.

Such a package may hold `docs/ID/` and `scenarios/ID/`, laid out as in a site.
"""

from __future__ import annotations

import json
from contextlib import suppress
from importlib.machinery import PathFinder
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import urlsplit

if TYPE_CHECKING:
    from importlib.metadata import Distribution

GROUP = "tablejudge.games"
CONTENT = ("docs", "scenarios")


class Installed(NamedTuple):
    id: str
    module: str
    code: Path | None  # None if Python cannot find the module
    distribution: str
    is_editable: bool

    def folder(self, name: str) -> Path | None:
        """Its `docs` or `scenarios`, if that holds a folder for this game."""
        return self.code / name if self.code and (self.code / name / self.id).is_dir() else None


def installed_games() -> list[Installed]:
    """None of them is imported."""
    from importlib.metadata import entry_points  # most commands start sooner without it

    return [
        Installed(each.name, each.module, _code(each.module), dist.name, bool(project_of(dist)))
        for each in entry_points(group=GROUP)
        if (dist := each.dist)
    ]


def project_of(distribution: Distribution) -> Path | None:
    """The folder that an editable install stands for."""
    origin = json.loads(distribution.read_text("direct_url.json") or "{}")
    if not origin.get("dir_info", {}).get("editable"):
        return None
    from urllib.request import url2pathname  # slow to import

    return Path(url2pathname(urlsplit(origin["url"]).path)).resolve()


def owner_of(file: Path) -> Installed | None:
    """The game whose installed copy holds this file. An editable one is its author's own."""
    if not any((folder / "__init__.py").is_file() for folder in file.parents):
        return None
    copies = (game for game in installed_games() if not game.is_editable)
    return next((game for game in copies if game.code in file.parents), None)


def _code(module: str) -> Path | None:
    top, *inner = module.split(".")
    with suppress(ImportError, ValueError):
        spec = find_spec(top)
        for name in inner:  # given the whole name, it would run the packages above
            places = spec and spec.submodule_search_locations
            spec = PathFinder.find_spec(name, [*places]) if places else None
        if spec and spec.origin and spec.origin.endswith(".py"):
            file = Path(spec.origin).resolve()
            return file.parent if file.name == "__init__.py" else file
    return None
