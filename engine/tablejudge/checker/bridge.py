"""What the browser's worker calls: JSON in, JSON out.

A request's `do` is `resolve`, for a `scenario`'s outcome; `look`, for that with its picture and
offers; or one of an open checker's: `show`, `ruling`, `link`, `ask`, `file`, `amend` or `load`.
Those name their `game`, and are answered `{"needs": "site"}` until one has brought its `site`:
its `root`, its `index` and any `language`. They are answered in that, and the others in English.
"""

from __future__ import annotations

import json
from importlib import import_module
from typing import Any

from tablejudge.checker.drafts import read_draft
from tablejudge.checker.edits import Refused
from tablejudge.checker.game_index import GameIndex
from tablejudge.checker.hearing import Hearing, hear
from tablejudge.checker.share.entry import entry_file
from tablejudge.checker.share.ruling import (
    CHAT_MESSAGE,
    bare_link,
    for_editors,
    ruling_markdown,
    short_ruling,
)
from tablejudge.checker.turn import show
from tablejudge.core import Game
from tablejudge.core.faults import Fault, InvalidScenario
from tablejudge.core.links import pack
from tablejudge.core.messages import ENGLISH, figure, in_a_row, phrase, speaking, t, translated
from tablejudge.core.run.judge import judge
from tablejudge.core.run.sight import sight
from tablejudge.core.schema.kinds import Data
from tablejudge.core.schema.scenario import read_scenario

_games: dict[str, Game[Any]] = {}
_modules: set[str] = set()
_sites: dict[tuple[str, str], GameIndex] = {}  # by game and edition


def start(module_name: str) -> None:
    """Makes the game in this module known. A worker may be given several."""
    game = import_module(module_name).GAME
    _games[game.id] = game
    _modules.add(module_name)


def handle(request_json: str) -> str:
    """Answers one request. Never raises: whatever goes wrong comes back as `faults`."""
    more: Data = {}
    spoken = ENGLISH
    try:
        request = json.loads(request_json)
        if request["do"] in ("resolve", "look"):
            return json.dumps(_resolved(request))
        game = _games[request["game"]]
        key = game.id, request.get("edition") or ""
        if given := request.get("site"):
            _sites[key] = GameIndex(given["root"], given["index"], given.get("language"))
        if key not in _sites:
            return json.dumps({"needs": "site"})
        with speaking(spoken := _sites[key].language):
            return json.dumps(_answer(game, _sites[key], request))
    except InvalidScenario as error:
        faults = error.faults
    except Refused as error:
        faults = (Fault((), str(error)),)
    except Exception as error:
        faults = (Fault((), phrase("The engine failed ({error}).", error=repr(error))),)
        more = {"frames": _frames(error)} if _frames(error) else {}
    with speaking(spoken):
        told = [{"place": fault.place, "message": translated(fault.message)} for fault in faults]
    return json.dumps({"faults": told, **more})


def _frames(error: Exception) -> list[tuple[str, int, str]]:
    """The games' own, as module, line and function. `traceback` would add to the download."""
    frames, trace = [], error.__traceback__
    while trace:
        module = trace.tb_frame.f_globals.get("__name__", "")
        if any(f"{module}.".startswith(f"{name}.") for name in _modules):
            frames.append((module, trace.tb_lineno, trace.tb_frame.f_code.co_name))
        trace = trace.tb_next
    return frames[-10:]


def _question(case: Hearing, site: GameIndex, published: Data | None) -> str:
    """A published question goes only with its own scenario. Any question may tell a secret."""
    game = case.game
    if case.viewer is not None:
        return ""
    if published and hear(game, read_draft(game, published["draft"])).situation == case.situation:
        return site.question(published["id"])
    return str(case.draft.get("question", ""))


def _resolved(request: Data) -> Data:
    scenario = read_scenario(request["scenario"], _games, with_expect=False)
    if request["do"] == "look":
        return {"sight": sight(scenario, request.get("viewer"))}
    return {"outcome": judge(scenario, request.get("viewer")).outcome.to_json()}


def _answer(game: Game[Any], site: GameIndex, request: Data) -> Data:
    match request["do"]:
        case "show":
            return show(game, site, request)
        case "ruling":
            case = hear(game, read_draft(game, request["draft"]), request.get("viewer"))
            if case.judgement is None:
                raise Refused(t("This scenario has no ruling to copy. Mend it first."))
            question = _question(case, site, request.get("published"))
            if request.get("form") != "short":
                return {"text": ruling_markdown(case, site, question), "note": t("Ruling copied.")}
            text = short_ruling(case, site, question)
            is_long = len(text) > CHAT_MESSAGE
            note = t(
                "Its link makes it too long for a chat that takes {limit} characters.",
                limit=figure(CHAT_MESSAGE),
            )
            return {"text": text, "note": in_a_row(t("Ruling copied."), note * is_long)}
        case "link":
            case = hear(game, read_draft(game, request["draft"]))
            return {"text": bare_link(case, site)}
        case "file":
            case = hear(game, read_draft(game, request["draft"]))
            kept, today = request.get("file"), request.get("today")
            return entry_file(case, site, kept, today, is_plain="plain" in request)
        case "amend":  # a published entry's `keys`, under any that the reader has typed
            [entry] = (each for each in site.entries if each["id"] == request["entry"])
            draft = request["keys"] | read_draft(game, request["draft"])
            return {"draft": pack(draft), "file": site.path(entry)}
        case "ask":
            case = hear(game, read_draft(game, request["draft"]), request.get("viewer"))
            question = _question(case, site, request.get("published"))
            return for_editors(case, site, question, is_report=request["isReport"])
        case "load":
            from tablejudge.checker.share.upload import load_file  # its parser is fetched on demand

            return load_file(game, site, request["base64"], request.get("name", ""))
    raise Refused(f"Unknown request {request['do']!r}.")
