"""`tablejudge export`."""

from __future__ import annotations

import shlex
from argparse import Namespace

from tablejudge.cli.console import Failure, complain, say
from tablejudge.cli.inputs import site_config
from tablejudge.cli.terminal import progress
from tablejudge.content.config import read_config
from tablejudge.site.assets import AssetError
from tablejudge.site.export import export


def run(arguments: Namespace) -> int:
    try:
        with progress("Exporting"):
            export(site_config(), arguments.folder)
    except AssetError as error:
        raise Failure(error) from None
    folder = shlex.quote(str(arguments.folder))
    say(f"Exported. To build it: cd {folder} && zensical build (or mkdocs build)")
    config = read_config(site_config())
    if others := ", ".join(config.other_languages):
        complain(f"The export is in {config.original} alone. It leaves out: {others}.")
    return 0
