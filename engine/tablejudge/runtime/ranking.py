"""Runs the site's own search under Node.js, so that a score is of what readers get."""

from __future__ import annotations

import json
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tablejudge.runtime.tools import node_program, run
from tablejudge.runtime.web import publish

_RUNNER = """
import { readFileSync } from "node:fs";
import { Ranking } from "./ranking.mjs";
const read = (name) => JSON.parse(readFileSync(name, "utf8"));
const ranking = new Ranking(read("index.json"), process.argv[2]);
console.log(JSON.stringify(read("asks.json").map((ask) => ranking.find(ask))));
"""


def rank(
    index: bytes, asks: Sequence[dict[str, Any]], language: str = "en"
) -> list[dict[str, Any]]:
    """A `Found` for each `Ask`, as web/search/types.d.ts has them."""
    files, (script,) = publish("search/ranking.js")
    inputs = {
        "ranking.mjs": files[script],
        "run.mjs": _RUNNER.encode(),
        "index.json": index,
        "asks.json": json.dumps(asks).encode(),
    }
    with TemporaryDirectory() as folder:
        for name, content in inputs.items():
            Path(folder, name).write_bytes(content)
        return [*json.loads(run([node_program("node"), "run.mjs", language], cwd=Path(folder)))]
