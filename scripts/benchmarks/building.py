"""Building a large site, and building it again while serving."""

from __future__ import annotations

import re
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import IO, NamedTuple

from benchmarks.bench import Bench, Row, compared
from benchmarks.large_site import write_large_site
from tablejudge.site.export import export

_SIZE = 2000
_RUNS = 2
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


def saving_one_entry(bench: Bench) -> Iterator[Row]:
    site = _site(bench, _SIZE // 10)
    with socket.create_server(("127.0.0.1", 0)) as spare:
        address = f"127.0.0.1:{spare.getsockname()[1]}"
    command = [*_MKDOCS, "serve", "--livereload", "--dev-addr", address]
    with subprocess.Popen(command, cwd=site, stderr=subprocess.PIPE, text=True) as server:
        try:
            assert server.stderr
            full = _read_build(server.stderr, until="Serving on")
            entry = next((site / "scenarios").rglob("case-0.yaml"))
            entry.write_text(entry.read_text("utf-8").replace("What of", "And what of"), "utf-8")
            again = _read_build(server.stderr, until="Documentation built")
        finally:
            server.terminate()
    ours, against = (f"{count} resolved, {seconds} s" for count, seconds in (again, full))
    yield Row("Saving one entry while serving", ours, against, "only what changed", again[0] == "1")


def _site(bench: Bench, size: int) -> Path:
    folder = bench.folder / f"size-{size}"
    if not folder.exists():
        write_large_site(folder, bench.rulebook(bench.example), size)
    return folder


def _build(site: Path) -> Build:
    start = time.perf_counter()
    command = [sys.executable, "-c", _PEAK_MEMORY, *_MKDOCS, "build", "--quiet"]
    peak = int(subprocess.check_output(command, cwd=site))
    peak_bytes = peak * (1 if sys.platform == "darwin" else 1024)
    return Build(time.perf_counter() - start, peak_bytes / 1e6)


def _read_build(log: IO[str], until: str) -> tuple[str, str]:
    """How many scenarios the server's next build resolves, and the seconds that it takes."""
    text = ""
    while until not in text:
        text += (line := log.readline())
        assert line, f"The server stopped:\n{text}"
    found = re.search(r"(?s)Resolved ([\d,]+) .*built in ([\d.]+) seconds", text)
    assert found, text
    return found[1], found[2]
