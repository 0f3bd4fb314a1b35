"""An engine in another process, asked as a page asks its worker: a line of JSON each way."""

from __future__ import annotations

import json
import os
import shutil
import subprocess
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any

from tablejudge.runtime.tools import node_program

_PATIENCE_SECONDS = 120

# Runs the site's own worker, with the few things that it needs of a browser.
_HOST = """
import { readFile } from "node:fs/promises";
import { createInterface } from "node:readline";
const { stdin, stdout, argv, exit } = process;
const { worker, manifest, mark } = JSON.parse(await readFile(argv[2], "utf8"));
const types = { wasm: "application/wasm", js: "text/javascript" };
let deliver, settle;
void new Response(""); // Node.js loads it on first use, and needs `process` for that
const scope = {
  process: undefined,
  self: globalThis,
  location: new URL(worker, import.meta.url),
  navigator: {},
  WorkerGlobalScope: Object,
  importScripts() {},
  addEventListener: (_, listener) => (deliver = listener),
  postMessage: (report) => "progress" in report || settle(report),
  fetch: async (url) =>
    new Response(await readFile(new URL(url)), {
      headers: { "Content-Type": types[String(url).split(".").at(-1)] ?? "" },
    }),
};
for (const [name, value] of Object.entries(scope)) {
  Object.defineProperty(globalThis, name, { value, configurable: true, writable: true });
}
await import(location);
const perform = (data) => new Promise((resolve) => ((settle = resolve), deliver({ data })));
const device = { userAgent: "", platform: "", maxTouchPoints: 0 };
const loaded = await perform({ do: "load", manifest, afresh: false, device });
for await (const request of createInterface({ input: stdin })) {
  const report = "failure" in loaded ? loaded : await perform({ do: "ask", request });
  stdout.write(`\\n${mark}${JSON.stringify(report)}\\n`);
}
exit();
"""


class Silence(Exception):
    """No answer came. It `is_the_engines` fault if its Python was running, and then failed."""

    def __init__(self, why: str, *, is_the_engines: bool = False) -> None:
        super().__init__(why)
        self.is_the_engines = is_the_engines


class Remote:
    """Close it when done. Its replies follow `MARK`, as a game may print too."""

    MARK = "tablejudge reply: "

    def __init__(self, command: Sequence[str | Path], env: Mapping[str, str] = {}) -> None:
        self._replies: SimpleQueue[str | None] = SimpleQueue()
        self._printed: deque[str] = deque(maxlen=12)
        self._has_answered = False
        self._process = subprocess.Popen(
            [shutil.which(command[0]) or command[0], *command[1:]],
            env={**os.environ, **env},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
        self._listener = Thread(target=self._listen, daemon=True)
        self._listener.start()

    def send(self, request: Mapping[str, Any]) -> None:
        with suppress(OSError):  # it has ended, as `receive` will say
            print(json.dumps(request), file=self._process.stdin, flush=True)

    def receive(self) -> dict[str, Any]:
        try:
            line = self._replies.get(timeout=_PATIENCE_SECONDS)
        except Empty:
            why = f"No answer came in {_PATIENCE_SECONDS} seconds."
            raise Silence(why, is_the_engines=self._has_answered) from None
        if line is None:
            why = " ".join(("The process ended.", *self._printed))
            raise Silence(why, is_the_engines=self._has_answered)
        report = json.loads(line)
        if "failure" in report:
            # The worker gives only the last line of a traceback. It has printed the rest.
            is_pythons = any(each.startswith('File "') for each in self._printed)
            cause = report["failure"].format_map(report.get("values", {}))
            raise Silence(cause, is_the_engines=self._has_answered or is_pythons)
        self._has_answered = True
        return {**json.loads(report["result"])}

    def close(self) -> None:
        self._process.kill()
        self._listener.join(timeout=5)
        with suppress(OSError):
            self._process.__exit__(None, None, None)

    def _listen(self) -> None:
        for line in self._process.stdout or ():
            if line.startswith(self.MARK):
                self._replies.put(line.removeprefix(self.MARK))
            elif line.strip() and not line.startswith("    at "):  # a frame of JavaScript's
                self._printed.append(line.strip()[:200])
        self._replies.put(None)


@contextmanager
def under_node(files: Mapping[str, bytes], worker: str, manifest: object) -> Iterator[Remote]:
    """A site's `files`, by path, started as a browser would start them."""
    order = json.dumps({"worker": worker, "manifest": manifest, "mark": Remote.MARK})
    own = {"host.mjs": _HOST, "order.json": order, "package.json": '{"type": "module"}'}
    with TemporaryDirectory() as name:
        folder = Path(name)
        for path, content in {**files, **{k: text.encode() for k, text in own.items()}}.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(content)
        remote = Remote([node_program("node"), folder / "host.mjs", folder / "order.json"])
        try:
            yield remote
        finally:
            remote.close()
