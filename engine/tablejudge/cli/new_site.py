"""`tablejudge new site`."""

from __future__ import annotations

import shlex
from argparse import Namespace

from tablejudge.cli.console import say
from tablejudge.site.starter import new_site


def run(arguments: Namespace) -> int:
    new_site(arguments.folder)
    say(f"Started a site. To see it: cd {shlex.quote(str(arguments.folder))} && mkdocs serve")
    return 0
