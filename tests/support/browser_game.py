"""A game for testing the runtime: its one step calls a function by name, and says the result."""

from pathlib import Path

from support.browser_engine import write_files

_GAME = """
from tablejudge.core import Field, Game, Label, Record, Step

def call(referee, step):
    referee.say(str(globals()[step["name"]]()), "probe.call")

GAME = Game(
    id=__name__,
    title="Probe",
    setup=Record(),
    steps=[Step("call", "Call", "probe.call", Record(Field("name", Label("name"))), call, str)],
    blank={},
    open_table=lambda setup, referee: referee,
    state=lambda table, viewer: {},
    view=lambda table, viewer: (),
    next_steps=lambda table: (),
)

def hello():
    return f"hello from {__name__}"
"""


def write_game(folder: Path, name: str = "probe", code: str = "") -> dict[str, Path]:
    """`code` comes first in the file, so its line numbers are its own."""
    write_files(folder, {f"{name}/__init__.py": code + _GAME})
    return {name: folder / name}


def call(function: str, game: str = "probe") -> dict[str, object]:
    scenario = {"game": game, "setup": {}, "steps": [{"call": {"name": function}}]}
    return {"do": "resolve", "scenario": scenario}
