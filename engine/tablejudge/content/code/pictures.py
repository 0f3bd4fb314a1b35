"""A board's picture is a file of the site, so it can be missing."""

from __future__ import annotations

from tablejudge.checker.html.citations import Links
from tablejudge.content.code.slips import find_in, quoted
from tablejudge.content.config import Config
from tablejudge.content.model import Refusal, Rulebook, invalid

_IMAGES = (".avif", ".gif", ".jpeg", ".jpg", ".png", ".svg", ".webp")


class TrialLinks(Links):
    """For a drawing that nobody is shown. With a site, a missing picture raises `Refusal`."""

    def __init__(self, site: tuple[Config, Rulebook] | None = None) -> None:
        super().__init__("", "", {}, {})
        self._site = site

    def picture_address(self, path: str) -> str:
        if self._site:
            check_picture(path, *self._site)
        return path


def check_picture(path: str, config: Config, book: Rulebook) -> None:
    """Raises `Refusal`, at the line of the game's code that names it."""
    if not path.lower().endswith(_IMAGES):
        fault = f"must end in one of {', '.join(_IMAGES)}."
    elif not any((docs / path).is_file() for docs in (config.docs, book.packaged_docs) if docs):
        fault = f"is missing. Put it at {config.docs.name}/{path}."
    elif config.hides(path):
        fault = f"is left out of the site by {config.file.name}."
    else:
        return
    where = find_in(book.code, quoted(path))
    raise Refusal(invalid(*where, f"A board's picture, “{path}”, {fault}"))
