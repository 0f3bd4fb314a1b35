"""What the browser's worker calls: JSON in, JSON out."""

from __future__ import annotations

import json
from importlib import import_module
from typing import Any

from tablejudge.core import Game
from tablejudge.core.faults import InvalidScenario
from tablejudge.core.judging import judge
from tablejudge.core.scenario import read_scenario
from tablejudge.core.schema import Data

_games: dict[str, Game[Any]] = {}


def start(module_name: str) -> None:
    """Makes the game in this module known. A worker may be given several."""
    game = import_module(module_name).GAME
    _games[game.id] = game


def handle(request_json: str) -> str:
    """Answers one request. Never raises: whatever goes wrong comes back as `faults`."""
    try:
        return json.dumps(_resolve(json.loads(request_json)))
    except InvalidScenario as error:
        faults = [{"place": fault.place, "message": fault.message} for fault in error.faults]
    except Exception as error:
        faults = [{"place": (), "message": f"The engine failed: {error!r}"}]
    return json.dumps({"faults": faults})


def _resolve(request: Data) -> Data:
    scenario = read_scenario(request["scenario"], _games, with_expect=False)
    return {"outcome": judge(scenario, request.get("viewer")).outcome.to_json()}
