"""Building a large site, and building it again while serving."""

from __future__ import annotations

import os
import re
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from statistics import median
from typing import NamedTuple
from urllib.request import ProxyHandler, build_opener

import yaml
from babel.messages.pofile import read_po, write_po

from benchmarks.bench import Bench, Row, compared
from benchmarks.large_site import write_large_site
from support.browser import ROOT
from tablejudge.site.export import export

_SIZE = 2000
_RUNS = 2
_SERVED = 400
_SAVES = 7
_MKDOCS = (sys.executable, "-m", "mkdocs")
# Through a small parent of its own: a child's peak starts at its parent's.
_PEAK_MEMORY = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=sys.stderr)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


class Build(NamedTuple):
    seconds: float
    megabytes: float


def large_site(bench: Bench) -> Iterator[Row]:
    small, large, exported = _site(bench, _SIZE // 10), _site(bench, _SIZE), bench.folder / "plain"
    export(large / "mkdocs.yml", exported)  # which also fills the cache
    rounds = [[*map(_build, (small, large, exported))] for _ in range(min(bench.runs, _RUNS))]
    tenth, ours, plain = (
        Build(median(b.seconds for b in builds), median(b.megabytes for b in builds))
        for builds in zip(*rounds, strict=True)
    )
    what = f"Building {_SIZE:,} rules and {_SIZE:,} entries"
    yield compared(what, ours.seconds, plain.seconds, "s", 1.5)
    yield compared("Ten times the content: time", ours.seconds, tenth.seconds, "s", 12)
    yield compared("Ten times the content: memory", ours.megabytes, tenth.megabytes, "MB", 12)


def second_language(bench: Bench) -> Iterator[Row]:
    """With every passage translated, which is the most that there is to read and check."""
    alone, both = _site(bench, _SERVED), bench.folder / "two-languages"
    shutil.copytree(alone, both)
    settings = yaml.safe_load((both / "mkdocs.yml").read_text("utf-8"))
    settings["plugins"][0]["tablejudge"]["languages"] = ["en", "de"]
    (both / "mkdocs.yml").write_text(yaml.safe_dump(settings), "utf-8")
    command = [sys.executable, "-m", "tablejudge", "translate", "de"]
    subprocess.run(command, cwd=both, check=True, capture_output=True)
    for file in both.glob("translations/de/*.po"):
        catalogue = read_po(BytesIO(file.read_bytes()))
        for message in catalogue:
            if message.context:
                message.string = re.sub(r"(?<= )the(?= )", "das", str(message.id))
        with file.open("wb") as stream:
            write_po(stream, catalogue)
    _build(alone)  # which fills the cache
    rounds = [(_work(alone), _work(both)) for _ in range(min(bench.runs, 3))]
    first, whole = map(median, zip(*rounds, strict=True))
    yield compared("Building a second language, against the first", whole - first, first, "s", 1)


def saving_one_entry(bench: Bench) -> Iterator[Row]:
    site, game = _site(bench, _SERVED), bench.example.scenario.game.id
    entry = next((site / "scenarios").rglob("case-0.yaml"))
    yield _saving(f"{_SERVED} entries", site, entry, f"{game}/made-0/", most=0.5)
    copy = bench.folder / "bundled"
    for name in ("docs", "scenarios", "translations"):
        shutil.copytree(ROOT / name, copy / name)
    shutil.copy(ROOT / "mkdocs.yml", copy)
    entry = copy / bench.example.file.relative_to(ROOT)
    yield _saving("this site", copy, entry, bench.page_of(bench.example))


def _saving(what: str, site: Path, entry: Path, page: str, most: float | None = None) -> Row:
    """From the save of a reworded question until the server hands out the page with it."""
    text, times = entry.read_text("utf-8"), []
    with _serving(site) as (fetch, first):
        for number in range(_SAVES):
            time.sleep(1.1)  # an editor's pause, out of step with MkDocs's looks at the disk
            words = f"Take {number}, "
            start = time.perf_counter()
            entry.write_text(
                re.sub(r"(?m)^question: (?:[>|]-?\s+|['\"])?", rf"\g<0>{words}", text), "utf-8"
            )
            while words not in fetch(page):
                assert time.perf_counter() - start < 120, "The save never showed."
                time.sleep(0.01)
            times.append(time.perf_counter() - start)
    return Row(
        f"Saving one entry while serving {what}",
        f"{median(times):.2f} s, slowest {max(times):.2f} s",
        f"{first} s",
        f"at most {most:g} s" if most else "",
        median(times) <= most if most else None,
    )


@contextmanager
def _serving(site: Path) -> Iterator[tuple[Callable[[str], str], str]]:
    """Gives a way to fetch a page, and the seconds that the first build took."""
    with socket.create_server(("127.0.0.1", 0)) as spare:
        address = f"127.0.0.1:{spare.getsockname()[1]}"
    command = [*_MKDOCS, "serve", "--livereload", "--dev-addr", address]
    log, opener = site / "serve.log", build_opener(ProxyHandler({}))

    def fetch(page: str) -> str:
        with opener.open(f"http://{address}/{page}") as reply:
            return str(reply.read().decode())

    with log.open("wb") as output, subprocess.Popen(command, cwd=site, stderr=output) as server:
        try:
            while "Serving on" not in (said := log.read_text("utf-8")):
                assert server.poll() is None, f"The server stopped:\n{said}"
                time.sleep(0.1)
            yield fetch, re.findall(r"built in ([\d.]+) seconds", said)[-1]  # it holds any others
        finally:
            server.terminate()


def _site(bench: Bench, size: int) -> Path:
    folder = bench.folder / f"size-{size}"
    if not folder.exists():
        write_large_site(folder, bench.rulebook(bench.example), size)
    return folder


def _work(site: Path) -> float:
    """Processor time, as the difference of two builds' wall times is mostly noise."""
    before = os.times()
    _build(site)
    after = os.times()
    return (
        after.children_user + after.children_system - before.children_user - before.children_system
    )


def _build(site: Path) -> Build:
    start = time.perf_counter()
    command = [sys.executable, "-c", _PEAK_MEMORY, *_MKDOCS, "build", "--quiet"]
    peak = int(subprocess.check_output(command, cwd=site))
    peak_bytes = peak * (1 if sys.platform == "darwin" else 1024)
    return Build(time.perf_counter() - start, peak_bytes / 1e6)
