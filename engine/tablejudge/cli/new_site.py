"""`tablejudge new site`."""

from __future__ import annotations

import shlex
from argparse import Namespace

from markdown.extensions.toc import slugify

from tablejudge.cli.console import Failure, say
from tablejudge.content.config import fault_in_id
from tablejudge.core.names import quote, suggest
from tablejudge.site.starter import TEMPLATES, new_site


def run(arguments: Namespace) -> int:
    template = _template(arguments)
    new_site(arguments.folder, _game(arguments), template)
    say(f"Started a site. To see it: cd {shlex.quote(str(arguments.folder))} && mkdocs serve")
    return 0


def _template(arguments: Namespace) -> str:
    name: str | None = arguments.template
    if name is None:
        return "campfire"
    if arguments.game is not None or arguments.title is not None:
        flag = "--game" if arguments.title is None else "--title"
        raise Failure(
            f"--template starts from a sample game, and {flag} from your own with no engine. "
            "Give only one of them."
        )
    if name not in TEMPLATES:
        raise Failure(f"There is no template {quote(name)}. {suggest(name, [*TEMPLATES])}")
    return name


def _game(arguments: Namespace) -> tuple[str, str] | None:
    if arguments.game is None and arguments.title is None:
        return None
    title = " ".join((arguments.title or "").split())
    name = arguments.game or slugify(title.replace("_", " "), "-").strip("-")
    if fault := fault_in_id(name):
        raise Failure(f"{fault} Give one with --game.")
    return name, title or name.replace("-", " ").title()
