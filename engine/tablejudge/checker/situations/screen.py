"""The menu of disputes and each one's questions, as plain forms that work before Python does."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from tablejudge.checker.forms.grid import grid
from tablejudge.checker.forms.widgets import select
from tablejudge.checker.html.markup import Content, Html, button, tag
from tablejudge.checker.situations.dispute import WHOLE_TABLE, Staged, lacks
from tablejudge.core import Game, Interview, Situation
from tablejudge.core.messages import Language, in_a_row, joined, language, phrase, t
from tablejudge.core.sayings import as_said
from tablejudge.core.situations import Prompt

_BUTTONS = 12  # options: more are a drop-down


_menus: dict[str, tuple[Game[Any], Language, Html]] = {}  # each game's latest


def menu(game: Game[Any]) -> Html:
    """It holds every situation's first screen."""
    if _menus.get(game.id, ())[:2] != (game, language()):
        _menus[game.id] = game, language(), _menu_of(game)
    return _menus[game.id][2]


def _menu_of(game: Game[Any]) -> Html:
    items = []
    for situation in game.situations:
        ask = Interview({})
        situation.stage(ask)
        items.append(_item(situation, _Questions(ask).draw(), is_open=False))
    head = _head(t("Something else"), t("Set up the whole table, and try any move."), None)
    wait = tag("form", tag("p.aside", t("Laying out the table…")), data_dispute=WHOLE_TABLE)
    other = tag("details.dispute", head, wait, data_key=WHOLE_TABLE)
    return tag("div.disputes", tag("p.ask", t("What is the dispute?")), items, other)


def screen(staged: Staged) -> Html:
    assert staged.situation and staged.ask and staged.follow_ups
    follow_ups = _Questions(staged.follow_ups).draw(but=staged.at_hand)
    questions = _Questions(staged.ask).draw(follow_ups)
    return tag("div.disputes", _item(staged.situation, questions, is_open=True), data_chosen=True)


def _item(situation: Situation, questions: Content, *, is_open: bool) -> Html:
    head = _head(situation.title, situation.hint, situation.id)
    form = tag("form", questions, data_dispute=situation.id, autocomplete="off")
    return tag("details.dispute", head, form, data_key=situation.id, open=is_open)


def _head(title: str, hint: str, situation: str | None) -> Html:
    words = tag("b", title), " ", tag("span.aside", hint), " ", tag("span.back", t("All disputes"))
    return tag("summary", words, data_situation=situation)


class _Questions:
    def __init__(self, ask: Interview) -> None:
        self._ask = ask

    def draw(self, follow_ups: Content = None, but: Prompt | None = None) -> Content:
        usual = [p for p in self._ask.prompts if not p.is_rare and p is not but]
        rare = [prompt for prompt in self._ask.prompts if prompt.is_rare]
        titles = joined(" · ", (as_said(prompt.title) for prompt in rare if prompt.kind != "note"))
        more = tag(
            "details.more",
            tag("summary", t("More"), " ", tag("span.aside", titles)),
            map(self._question, rare),
            open=self._is_answered(rare),
        )
        return [*map(self._question, usual)], follow_ups, more if rare else None

    def _is_answered(self, prompts: Sequence[Prompt]) -> bool:
        return any(p.key in self._ask.answers or self._is_answered(p.parts) for p in prompts)

    def _question(self, prompt: Prompt) -> Html:
        if prompt.kind == "note":
            return tag("p.supplied", as_said(prompt.title))
        name = f"fieldset.prompt{'.unanswered' * any(lacks([prompt]))}"
        legend = tag("legend", as_said(prompt.title))
        key = prompt.key or f"{prompt.kind} {prompt.title}"
        return tag(name, legend, self._control(prompt, prompt.title), data_key=key)

    def _control(self, prompt: Prompt, label: str, of: str | None = None) -> Content:
        """`of` is the slot of the member whose name ends the label."""
        if prompt.kind == "roster":
            menus = (self._menu(p, p.chosen[0], p.title, data_keep=True) for p in prompt.parts)
            return tag("div.places", (tag("span", each) for each in menus))
        if prompt.kind == "grid":
            return self._grid(prompt)
        if prompt.kind == "count":
            return _counter(prompt, label, of)
        if prompt.kind == "several":
            return self._several(prompt, label, of)
        if prompt.kind == "one" and len(prompt.options) > _BUTTONS:
            blank = {} if prompt.chosen else {"": phrase("Choose…")}
            offered = prompt._replace(options=blank | dict(prompt.options))
            return self._menu(offered, next(iter(prompt.chosen), ""), label)
        return self._buttons(prompt)

    def _menu(self, prompt: Prompt, chosen: str, label: str, **more: Any) -> Html:
        options = {value: as_said(text) for value, text in prompt.options.items()}
        return select(options, chosen, name=prompt.key, aria_label=label, **more)

    def _several(self, prompt: Prompt, label: str, of: str | None) -> Html:
        def one(chosen: str) -> Html:
            # In a grid it stands beside the last pick, so that the rows below stay where they are.
            is_beside = bool(of and prompt.chosen and not chosen)
            options = {
                "": phrase("None") if chosen else in_a_row("+", "" if is_beside else phrase("Add")),
                **prompt.options,
            }
            offered = prompt._replace(options=options)
            return self._menu(offered, chosen, label, data_of=of, data_beside=is_beside)

        return tag("div.menus", map(one, [*prompt.chosen, ""][: prompt.most]))

    def _buttons(self, prompt: Prompt) -> Html:
        kind = "radio" if prompt.kind == "one" else "checkbox"

        def one(value: str, text: str) -> Html:
            state = {"checked": value in prompt.chosen, "disabled": value in prompt.barred}
            box = tag("input", type=kind, name=prompt.key, value=value, **state)
            echo = value if value in self._ask.members else None
            return tag("label", box, tag("span", as_said(text), data_echo=echo), data_key=value)

        # Without it, a form with every box cleared would be taken for one not yet answered.
        asked = tag("input", type="hidden", name=prompt.key) if kind == "checkbox" else None
        return tag("div.replies", (one(*option) for option in prompt.options.items()), asked)

    def _grid(self, prompt: Prompt) -> Html:
        heads = [
            tag("span", as_said(name), data_echo=slot) for slot, name in prompt.options.items()
        ]

        def cells(row: Prompt) -> list[Content]:
            pairs = zip(row.parts, prompt.options.items(), strict=True)
            return [
                self._control(cell, joined(", ", (row.title, name)), at)
                for cell, (at, name) in pairs
            ]

        return grid(heads, [(as_said(row.title), cells(row)) for row in prompt.parts])


def _counter(prompt: Prompt, label: str, of: str | None) -> Html:
    box = tag(
        "input",
        type="text",
        inputmode="numeric",
        name=prompt.key,
        value=prompt.chosen[0],
        data_most=prompt.most,
        data_of=of,
        aria_label=label,
    )
    less = button("step", "−", data_by=-1, data_of=of, aria_label=t("Less: {name}", name=label))
    more = button("step", "+", data_by=1, data_of=of, aria_label=t("More: {name}", name=label))
    return tag("span.counter", less, box, more)
