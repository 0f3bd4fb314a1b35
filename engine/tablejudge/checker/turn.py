"""One turn of an open checker: make the reader's edit, hear the case, draw it."""

from __future__ import annotations

import json
from typing import Any

from tablejudge.checker.drafts import (
    blank_draft,
    draft_schema,
    edition_of,
    read_draft,
    split_step,
    still_open,
)
from tablejudge.checker.edits import Edit, Edited, Refused, apply_edit
from tablejudge.checker.forms.form import Forms
from tablejudge.checker.forms.widgets import Widgets
from tablejudge.checker.game_index import GameIndex
from tablejudge.checker.hearing import Hearing, hear
from tablejudge.checker.html.editor import WHOLE, Editor, Published
from tablejudge.checker.html.house import is_blank, known_readings
from tablejudge.checker.html.markup import encode
from tablejudge.checker.html.table import settle_frame
from tablejudge.checker.share.panel import SAVE, seen_as
from tablejudge.checker.situations.dispute import WHOLE_TABLE, Dispute, Staged, our_table, stage
from tablejudge.core import Game
from tablejudge.core.links import pack
from tablejudge.core.messages import t
from tablejudge.core.schema.kinds import Data


def show(game: Game[Any], site: GameIndex, request: Data) -> Data:
    """The worker keeps nothing between turns, so a restart loses nothing.

    The request holds the `draft` and the page's `view`, and may hold an `edit` with a typed
    `value`, the `published` entry, a `problem` to report, and `reveal` to open folds over faults.
    `answers` are the whole state of a situation's form, from which the draft is made afresh.
    `file` is the one that the draft came from, and is saved as.
    `house` holds the table's own readings, which a new dispute starts with.
    A draft of another `edition` is sent `elsewhere` or, with `replay`, is played in this one.
    With `halted` the game's code ran away on this draft, and is not run again.
    With `hurry` the steps on offer are left for the next turn, as are the parts named in `unseen`.
    """
    view, draft = request.get("view", {}), read_draft(game, request["draft"])
    if site.edition and "edition" in request and edition_of(game, draft) != site.edition:
        if not request.get("replay"):  # this page's rules have other numbers and wordings
            return {"elsewhere": edition_of(game, draft).id, "draft": request["draft"]}
        kept = {key: value for key, value in draft.items() if key not in ("edition", "expect")}
        draft = blank_draft(game, site.edition) | kept
    widgets, focus, added = Widgets(view, request.get("unseen", ())), None, None
    dispute = Dispute.in_link(request["draft"]) if game.situations else None
    house = known_readings(game, request.get("house"))
    is_new = is_blank(game, draft) and not request.get("published")
    if form := request.get("answers"):
        dispute = Dispute.in_form(form["situation"], form["fields"])
        if dispute.situation == WHOLE_TABLE:
            draft, dispute = our_table(game, dispute, draft.get("edition", "")), None
    elif request.get("edit"):
        action, place, *value = json.loads(request["edit"])
        edit = Edit(action, tuple(place), value[0] if value else request.get("value"))
        if action != "answer":
            whole = _freshened(game, edit)
            edited = apply_edit(draft_schema(game), draft, whole)
            _keep_folds(widgets, edit, edited, is_unfinished=whole != edit)
            added = edited.added and encode(*edited.added)
            if action == "move":
                focus = encode(action, edited.follow(edit, edit.place), edit.value)
            if place[0] in ("setup", "steps"):  # the answers no longer tell the whole of it
                dispute = None
        elif dispute:
            dispute = dispute.answered(place[0], edit.value)
        elif cured := hear(game, draft).cures.get(edit.value):
            draft = cured.to_json()
        else:
            raise Refused(t("That no longer applies."))
    if house and is_new and (request.get("answers") or request.get("edit")):
        draft["rulings"] = still_open(game, draft, house) | draft.get("rulings", {})
    staged = _staged(game, dispute, draft, request)
    if staged:
        draft = staged.draft
    if not (staged and staged.situation):
        widgets.open.discard(WHOLE)
    viewer = view.get("viewer")
    case = Hearing(game, draft, viewer) if request.get("halted") else hear(game, draft, viewer)
    fragment = staged.dispute.link(case.draft) if staged else pack(case.draft)
    published = None
    if entry := request.get("published"):
        original = hear(game, read_draft(game, entry["draft"]), case.viewer)
        published = Published(entry["id"], original)
    forms = Forms(
        case.draft["setup"],
        case.faults,
        widgets,
        reveal=bool(request.get("reveal")),
        tally=case.tally,
    )
    frame = settle_frame(case, view.get("frame", "setup"))
    later = bool(request.get("hurry") and case.judgement and not case.judgement.outcome.step)
    problem, file = request.get("problem", ""), request.get("file")
    editor = Editor(case, site, forms, frame, published, problem, later, staged, house, file)
    return {
        "html": editor.draw(),
        "draft": fragment,
        "verdict": editor.outcome.verdict if editor.outcome else None,
        "edited": editor.is_edited,
        "focus": focus,
        "added": added,
        "seenAs": seen_as(case),
        "isSaving": encode(*SAVE) in widgets.open,
        "pending": later or bool(widgets.unseen),
        "view": {
            "open": sorted(widgets.open),
            "pick": widgets.pick,
            "filters": widgets.filters,
            "frame": frame,
            "viewer": case.viewer,
        },
    }


def _staged(game: Game[Any], dispute: Dispute | None, draft: Data, request: Data) -> Staged | None:
    """A link's scenario outranks its answers, which another release may stage differently."""
    if dispute is None or request.get("halted"):
        return None
    staged = stage(game, dispute, draft)
    is_same = all(staged.draft.get(key) == draft.get(key) for key in ("setup", "steps"))
    return staged if is_same or request.get("answers") or request.get("edit") else None


def _freshened(game: Game[Any], edit: Edit) -> Edit:
    """A step that is added gets the arguments that its game starts one with."""
    if edit[:2] != ("add", ("steps",)):
        return edit
    name, arguments = split_step(edit.value)
    fresh = next((step.fresh for step in game.steps if step.name == name), None)
    return edit._replace(value={name: fresh | arguments}) if fresh else edit


def _keep_folds(widgets: Widgets, edit: Edit, edited: Edited, *, is_unfinished: bool) -> None:
    """An open fold stays with its item. A new item that has yet to be filled in opens."""
    places = (edited.follow(edit, tuple(json.loads(code))) for code in widgets.open)
    widgets.open = {encode(*place) for place in places if place and place[-1] != "…all"}
    if edited.added and (is_unfinished or not isinstance(edit.value, dict)):
        widgets.open.add(encode(*edited.added))
    widgets.pick, widgets.filters = None, {}
