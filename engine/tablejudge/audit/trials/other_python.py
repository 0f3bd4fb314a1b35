"""A program that `test` runs: it answers requests as the browser's worker does, a line for each."""

from __future__ import annotations

import json
import sys
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

from tablejudge.checker import bridge


def main(module: str, code: str, mark: str) -> None:
    entry = Path(code, "__init__.py") if Path(code).is_dir() else Path(code)
    spec = spec_from_file_location(module, entry)
    assert spec and spec.loader  # the game has been loaded once already
    sys.modules[module] = module_from_spec(spec)
    spec.loader.exec_module(sys.modules[module])
    bridge.start(module)
    for request in sys.stdin:
        print(f"\n{mark}{json.dumps({'result': bridge.handle(request)})}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
