"""Prints the table of docs/manual/performance.md, measured on this machine."""

from __future__ import annotations

import argparse
import os
import platform
import re
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from benchmarks import building, editing, looking_ahead, reading, searching, starting
from benchmarks.bench import Bench, Row
from support.browser import ROOT

ROWS: dict[str, Callable[[Bench], Iterable[Row]]] = {
    "reading": reading.bytes_before_intent,
    "search": searching.search,
    "long-chapter": reading.long_chapter,
    "visits": starting.first_and_return_visit,
    "4g": starting.first_visit_on_4g,
    "slow-cpu": starting.first_visit_on_a_slow_cpu,
    "next": starting.next_checker,
    "editing": editing.largest_scenarios,
    "long-page": editing.long_page,
    "looking-ahead": looking_ahead.crowded_tables,
    "building": building.large_site,
    "language": building.second_language,
    "serving": building.saving_one_entry,
}
MANUAL = ROOT / "docs/manual/performance.md"
TABLE = re.compile(r"^Measured on .*\n\n(?:\|.*\n)+", re.MULTILINE)


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of: {', '.join(ROWS)}")
    parser.add_argument("--runs", type=int, default=9, help="for each start-up median (default 9)")
    parser.add_argument("--write", action="store_true", help="put the table in the manual too")
    options = parser.parse_args()
    if unknown := set(options.rows) - ROWS.keys():
        parser.error(f"no row is called {min(unknown)}; choose from {', '.join(ROWS)}")
    if options.runs < 1 or (options.write and options.rows):
        parser.error("--runs is 1 or more, and --write needs the whole table")

    rows: list[Row] = []
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        bench = Bench(Path(folder), playwright, options.runs)
        for name in options.rows or ROWS:
            print(f"Measuring: {name}", file=sys.stderr)
            for row in ROWS[name](bench):
                print(f"  {row.what}: {row.measured}", file=sys.stderr)
                rows.append(row)
        table = f"Measured on {describe_machine(bench)}.\n\n{markdown(rows)}"
    print(table, end="")
    if options.write:
        text = TABLE.sub(lambda _: table, MANUAL.read_text(encoding="utf-8"), count=1)
        MANUAL.write_text(text, encoding="utf-8")


def describe_machine(bench: Bench) -> str:
    with bench.browser() as browser:
        chromium = browser.version.partition(".")[0]
    system = f"{platform.system()} {platform.machine()} with {os.cpu_count()} cores"
    return f"{system}, Python {platform.python_version()} and Chromium {chromium}"


def markdown(rows: Iterable[Row]) -> str:
    lines = ["| What | Tablejudge | Against | Target | Met |", "|---|---|---|---|---|"]
    for *cells, met in rows:
        verdict = {True: "yes", False: "**no**", None: ""}[met]
        lines.append(f"| {' | '.join(map(str, cells))} | {verdict} |")
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    main()
