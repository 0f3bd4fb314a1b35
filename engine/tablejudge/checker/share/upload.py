"""A saved file, read back by the same strict reader that the commands use."""

from __future__ import annotations

from binascii import a2b_base64
from collections.abc import Iterable
from typing import Any

from tablejudge.checker.drafts import for_this_game
from tablejudge.checker.game_index import GameIndex
from tablejudge.checker.share.entry import kept_name
from tablejudge.core import Game
from tablejudge.core.faults import InvalidScenario
from tablejudge.core.links import pack
from tablejudge.core.messages import in_a_row, phrase, translated
from tablejudge.core.schema.kinds import Data
from tablejudge.core.schema.scenario import read_scenario
from tablejudge.formats.document import Document
from tablejudge.formats.faults import LineFault, Malformed
from tablejudge.formats.text import WrongEncoding, decode

_OTHER_ENCODING = phrase(
    "This file is not saved as UTF-8 text, so its letters could come out wrong."
)
_SAVE_AGAIN = phrase("Open it in a text editor, choose Save As with UTF-8, and load it again.")


def load_file(game: Game[Any], site: GameIndex, base64: str, name: str) -> Data:
    """The file's `draft` and the `file` to save that as, or its `faults`, each with its line."""
    try:
        document = Document(decode(a2b_base64(base64)).text)
    except WrongEncoding as error:
        return _refusal([LineFault(error.faults[0].line, _OTHER_ENCODING, _SAVE_AGAIN)])
    except Malformed as error:
        return _refusal(error.faults)
    try:
        scenario = read_scenario(document.data, {game.id: game})
    except InvalidScenario as error:
        found = for_this_game(game, document.data, error)
        placed = (LineFault(document.line(place), cause, advice) for place, cause, advice in found)
        return _refusal([*document.faults, *placed])
    if document.faults:
        return _refusal(document.faults)
    scenario = scenario.in_edition(scenario.edition)
    words = scenario.entry.get("question") or scenario.entry.get("answer")
    return {"draft": pack(scenario.to_json()), "file": kept_name(site, name, words)}


def _refusal(faults: Iterable[LineFault]) -> Data:
    told = ((line, translated(in_a_row(cause, advice))) for line, cause, advice in sorted(faults))
    return {"faults": [{"line": line, "message": message} for line, message in told]}
