"""`tablejudge link`."""

from __future__ import annotations

from argparse import Namespace

from tablejudge.cli.console import say
from tablejudge.cli.inputs import scenario_from
from tablejudge.content.entries.cases import located
from tablejudge.core.links import checker_address
from tablejudge.core.run.judge import judge

_FOR_THE_SITE = ("reviewed", "also-asked")


def run(arguments: Namespace) -> int:
    file, scenario = scenario_from(arguments.file, arguments.edition, with_expect=True)
    entry = {key: value for key, value in scenario.entry.items() if key not in _FOR_THE_SITE}
    with located(file):
        judge(scenario)  # some faults only show in play
        address = checker_address(scenario._replace(entry=entry).to_json())
    say(address)
    return 0
