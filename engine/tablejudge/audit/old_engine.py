"""A program that `impact` runs, to get outcomes from the code of another revision.

It uses only `tablejudge.resolve`, which every revision has. It reads a request as JSON, and
writes each scenario's outcome, or a sentence on why there is none, to the file that it names.
"""

from __future__ import annotations

import json
import sys
from importlib import import_module
from pathlib import Path
from runpy import run_path
from traceback import extract_tb


def main() -> None:
    request = json.load(sys.stdin)
    own = [Path(code) for code in request["games"]]
    sys.path[:0] = [request["engine"], *(str(code.parent) for code in own)]
    todays = Path(__file__).parents[1] / "content" / "code" / "watchdog.py"
    watchdog = run_path(str(todays))
    watchdog["homes"].update([*own, Path(request["engine"], "tablejudge", "games")])
    outcomes, name = {}, "its import"
    told: dict[tuple[type, str], str] = {}
    try:
        with watchdog["watched"]():
            resolve = import_module("tablejudge").resolve
            games = [import_module(code.stem).GAME for code in own]
            for name, scenario in request["scenarios"].items():
                try:
                    outcomes[name] = resolve(scenario, games=games).to_json()
                except Exception as error:
                    own_frames = [
                        f"{Path(frame.filename).name}:{frame.lineno} in {frame.name}"
                        for frame in extract_tb(error.__traceback__)
                        if watchdog["is_a_games"](frame.filename)
                    ]
                    outcomes[name] = _why(error, own_frames, told)
    except watchdog["EndlessLoop"] as loop:
        why = f"it did not get past {name}. {loop}"
        outcomes = dict.fromkeys(request["scenarios"], why) | outcomes
    Path(request["reply"]).write_text(json.dumps(outcomes), "utf-8")


def _why(error: Exception, frames: list[str], told: dict[tuple[type, str], str]) -> str:
    """In the same words for each scenario that meets one crash, so that it can be told once."""
    why = f"{type(error).__name__}: {error}"
    if not frames:
        return why
    calls = ", from ".join([*dict.fromkeys(reversed(frames))][:10])
    return told.setdefault((type(error), frames[-1]), f"{why} (at {calls})")


if __name__ == "__main__":
    main()
