"""From a reader's edit to the painted outcome."""

from __future__ import annotations

import json
from collections.abc import Iterator
from statistics import median, quantiles

from playwright.sync_api import Locator

from benchmarks.bench import Bench, Row, open_checker, selector
from benchmarks.large_site import write_large_site
from support.browser import build_site
from support.browser_server import hosting
from tablejudge.library.model import Entry

_MOST_MS = 50
_LONG_RUN, _SHORT_RUN = 2000, 100
_PAUSE_MS = 250  # a quick finger
# Each of the checker's edit buttons in turn, and Undo after it, so the scenario stays its size.
# Undo finds its outcome cached, so it is left out of a paced run's times.
_EDITS = """async (checker, [count, pause]) => {
    const live = checker.querySelector(".tj-live");
    const times = [];
    async function press(button, isTimed) {
        const start = performance.now();
        const isShown = await new Promise((resolve) => {
            const watch = new MutationObserver((changes) => {
                const isShown = changes.some((change) => change.target === live);
                if (!isShown && !checker.querySelector(".tj-complaint")) return;
                watch.disconnect();
                resolve(isShown);
            });
            watch.observe(live, { childList: true });
            watch.observe(checker.querySelector(".tj-message"), { childList: true });
            button.click();
        });
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        if (isShown && isTimed) times.push(performance.now() - start);
        if (pause) await new Promise((resolve) => setTimeout(resolve, pause));
    }
    for (let turn = 0; times.length < count; turn++) {
        const buttons = checker.querySelectorAll("button[data-edit]:enabled:not([aria-disabled])");
        await press(buttons[(turn * 7919) % buttons.length], true);
        const undo = checker.querySelector("[data-act=undo]:not([aria-disabled])");
        if (undo) await press(undo, !pause);
    }
    return times;
}"""
_MEMORY = """async ([client, manifest]) => (await import(client)).engineFor(manifest).memory()"""
_LONGEST_TASK = """() => new Promise((resolve) => {
    new PerformanceObserver((tasks) => {
        resolve(Math.max(...tasks.getEntries().map((task) => task.duration)));
    }).observe({ type: "longtask", buffered: true });
    setTimeout(resolve, 500, 0);
})"""


def largest_scenarios(bench: Bench) -> Iterator[Row]:
    largest = [
        max((e for e in book.entries.values() if e.is_shown and e.judgement), key=_size)
        for book in bench.library.rulebooks.values()
    ]
    (client,) = (bench.site / "assets/tablejudge").glob("client.*.js")
    for entry in largest:
        with hosting(bench.site, like_pages=True) as host, bench.browser() as browser:
            page = browser.new_page()
            page.goto(host.url + bench.page_of(entry), wait_until="networkidle")
            checker = page.locator(selector(entry.id)).first
            open_checker(checker)
            yield _edit_row(f"Edit to painted outcome: `{entry.id}`", _edit(checker, _SHORT_RUN))
            if entry is max(largest, key=_size):
                manifest = bench.index(entry.scenario.game.id)["engine"]
                engine = [f"{host.url}assets/tablejudge/{client.name}", manifest]
                before = page.evaluate(_MEMORY, engine)
                times = _edit(checker, _LONG_RUN, pause=0)
                yield _edit_row("The same, with no pause between edits", times)
                yield _memory_row(before, page.evaluate(_MEMORY, engine))


def long_page(bench: Bench) -> Iterator[Row]:
    folder = bench.folder / "long-page"
    page_path = write_large_site(folder, bench.rulebook(bench.example), 100, per_page=100)
    site = build_site(folder / "site", folder / "mkdocs.yml")
    with hosting(site, like_pages=True) as host, bench.browser() as browser:
        page = browser.new_page()
        page.goto(host.url + page_path, wait_until="networkidle")
        checkers = page.locator("tablejudge-checker")
        what = f"A page with {checkers.count()} entries"
        longest = page.evaluate(_LONGEST_TASK)
        yield Row(f"{what}: longest task while loading", f"{max(longest, 50):.0f} ms")
        open_checker(checkers.nth(50))
        yield _edit_row(f"{what}: edit to painted outcome", _edit(checkers.nth(50), _SHORT_RUN))


def _size(entry: Entry) -> int:
    return len(json.dumps([entry.scenario.setup, entry.scenario.steps]))


def _edit(checker: Locator, count: int, pause: int = _PAUSE_MS) -> list[float]:
    checker.scroll_into_view_if_needed()
    return list(checker.evaluate(_EDITS, [count, pause]))


def _edit_row(what: str, times: list[float]) -> Row:
    slow = quantiles(times, n=20)[-1]
    measured = f"median {median(times):.0f} ms, 95th percentile {slow:.0f} ms"
    return Row(what, measured, "", f"95th within {_MOST_MS} ms", slow <= _MOST_MS)


def _memory_row(before: dict[str, int], after: dict[str, int]) -> Row:
    def describe(memory: dict[str, int]) -> str:
        return f"{memory['bytes'] / 1e6:.1f} MB, {memory['objects']:,} objects"

    is_flat = after["bytes"] == before["bytes"] and after["objects"] < before["objects"] * 1.02
    what = f"Worker memory after {_LONG_RUN:,} more edits"
    return Row(what, describe(after), f"before: {describe(before)}", "flat", is_flat)
