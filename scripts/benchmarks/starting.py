"""From no worker to a live outcome."""

from __future__ import annotations

import threading
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.baseline import write_baseline
from benchmarks.bench import Bench, Row, compared, open_checker, selector
from support.browser import find_browser
from support.browser_engine import write_bare_site
from support.browser_server import Host, Reply, gzipped, hosting
from tablejudge.core.links import pack

_BYTES_A_SECOND, _ROUND_TRIP_SECONDS = 9_000_000 / 8, 0.17  # WebPageTest's 4G
_SETTLE_MS = 1500  # for the browser to finish starting, or to finish writing its caches
_TIMED = """async ([game, request]) => {
    const start = performance.now();
    const { verdict } = await engine(game).ask(request);
    return [(performance.now() - start) / 1000, verdict];
}"""


class Visit(NamedTuple):
    seconds: float
    megabytes: float


def first_and_return_visit(bench: Bench) -> Iterator[Row]:
    ours, theirs = _visits(bench, runs=bench.runs, visits=2)
    yield compared("First visit: time", ours[0].seconds, theirs[0].seconds, "s", 0.45)
    yield compared("First visit: bytes", ours[0].megabytes, theirs[0].megabytes, "MB", 0.8)
    yield compared("Return visit: time", ours[1].seconds, theirs[1].seconds, "s", 0.3)


def first_visit_on_4g(bench: Bench) -> Iterator[Row]:
    (ours,), (theirs,) = _visits(bench, runs=min(bench.runs, 3), visits=1, throttled=True)
    yield compared("First visit on 4G: time", ours.seconds, theirs.seconds, "s")


def next_checker(bench: Bench) -> Iterator[Row]:
    example = bench.example
    shown = (e for e in bench.rulebook(example).entries.values() if e.is_shown and e.judgement)
    by_page = {bench.page_of(entry): entry for entry in shown if entry is not example}
    here = by_page.pop(bench.page_of(example))
    path, there = by_page.popitem()
    with hosting(bench.site, like_pages=True) as host, bench.browser() as browser:
        _compress_ahead(host)
        page = browser.new_page()
        page.goto(host.url + bench.page_of(example), wait_until="networkidle")
        first = open_checker(page.locator(selector(example.id)).first)
        page.wait_for_timeout(_SETTLE_MS)
        host.sent.clear()
        second = open_checker(page.locator(selector(here.id)).first)
        page.locator(f".md-nav a[href$='{path}']").first.dispatch_event("click")
        third = open_checker(page.locator(selector(there.id)).first)
        starts = sum("/tablejudge/worker." in worker.url for worker in page.workers)
    again = starts != 1 or any("assets/tablejudge" in name for name, _ in host.sent)
    yield Row(
        "The next checker: on this page, after navigating",
        f"{second:.0f} ms, {third:.0f} ms",
        f"the first: {first:.0f} ms",
        "no second start",
        not again,
    )


def _visits(bench: Bench, *, runs: int, visits: int, throttled: bool = False) -> list[list[Visit]]:
    """The median of each successive visit, for Tablejudge and for the baseline, taken in turn."""
    book = bench.rulebook(bench.example)
    games = {each.module: each.code for each in bench.library.rulebooks.values()}
    with (
        hosting(write_bare_site(bench.folder / "ours", games), like_pages=True) as ours,
        hosting(write_baseline(bench.folder / "baseline", book), like_pages=True) as theirs,
    ):
        for host in (ours, theirs):
            _compress_ahead(host)
            if throttled:
                _throttle(host)
        rounds = [[_reader(bench, host, visits) for host in (ours, theirs)] for _ in range(runs)]
    return [
        [_median(same) for same in zip(*side, strict=True)] for side in zip(*rounds, strict=True)
    ]


def _median(visits: tuple[Visit, ...]) -> Visit:
    return Visit(median(v.seconds for v in visits), median(v.megabytes for v in visits))


def _reader(bench: Bench, host: Host, visits: int) -> list[Visit]:
    with TemporaryDirectory() as profile:
        return [_visit(bench, host, Path(profile)) for _ in range(visits)]


def _visit(bench: Bench, host: Host, profile: Path) -> Visit:
    """The browser is started anew, so that only what it keeps on disk can help."""
    entry = bench.example
    game = entry.scenario.game.id
    site = {"root": "/", "index": bench.index(game)}
    request = {"do": "show", "game": game, "site": site, "draft": pack(entry.scenario.to_json())}
    launch = bench.playwright.chromium.launch_persistent_context
    with launch(profile, executable_path=find_browser("chromium")) as context:
        page = context.pages[0]
        host.sent.clear()
        page.goto(host.url)
        page.wait_for_timeout(_SETTLE_MS)
        seconds, verdict = page.evaluate(_TIMED, [bench.rulebook(entry).module, request])
        page.wait_for_timeout(_SETTLE_MS)
    assert entry.judgement
    assert verdict == entry.judgement.outcome.verdict
    return Visit(seconds, sum(size for _, size in host.sent) / 1e6)


def _compress_ahead(host: Host) -> None:
    for file in host.folder.rglob("*.*"):
        if file.is_file() and file.stat().st_size > 50_000:
            gzipped(file.read_bytes())


def _throttle(host: Host) -> None:
    """One link for all connections: a round trip before each reply, then a share of the rate."""
    turn, free_at = threading.Lock(), 0.0

    def delay(_path: str, reply: Reply) -> Reply:
        time.sleep(_ROUND_TRIP_SECONDS)
        return reply

    def pace(size: int) -> None:
        nonlocal free_at
        with turn:
            # A sleep that overran a little is made up, or the link would be slower than stated.
            free_at = until = max(free_at, time.monotonic() - 0.01) + size / _BYTES_A_SECOND
        time.sleep(max(0, until - time.monotonic()))

    host.tamper, host.pace = delay, pace
