"""The checker's generic controls, and which of them the reader has open."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from tablejudge.checker.html.markup import (
    Attribute,
    Content,
    Html,
    button,
    encode,
    join,
    pending,
    pressed,
    small,
    tag,
)
from tablejudge.core.faults import Place
from tablejudge.core.messages import figure, t, translated
from tablejudge.core.names import fold
from tablejudge.core.sayings import as_said
from tablejudge.core.schema.kinds import Data
from tablejudge.kit import copied

FEW = 12  # choices: more are narrowed by typing
_WORTH_HIDING = 16  # choices: a button to show the last few would save no room


class Pick(NamedTuple):
    """A button in a tray. `also` holds other spellings that find it."""

    label: str
    action: str
    place: Place
    value: object
    also: str = ""

    def draw(self, name: str = "button.choice") -> Html:
        return button(
            name, as_said(self.label), data_edit=encode(self.action, self.place, self.value)
        )


class Widgets:
    """Draws folds and trays. What is closed is not drawn, which keeps an edit fast."""

    def __init__(self, view: Data, unseen: Iterable[str] = ()) -> None:
        self._suffix: Place = ()
        self.unseen = {*unseen}
        self.open: set[str] = set(view.get("open", ()))
        self.pick: str | None = view.get("pick")
        self.filters: dict[str, str] = view.get("filters", {})

    def in_picture(self) -> Widgets:
        """The picture repeats parts of the set-up's form, which open and close on their own."""
        twin = copied(self)
        twin.open, twin._suffix = self.open, ("…picture",)
        return twin

    def code(self, key: Place) -> str:
        return encode(*key, *self._suffix)

    def part(self, name: str, code: str, draw: Callable[[], Content], *, is_faulty: bool) -> Html:
        """A piece of the page that is left for the next turn if it is off the reader's screen."""
        if code not in self.unseen:
            return tag(name, draw(), data_part=code)
        if is_faulty:
            join(draw())  # and thrown away: drawing is what opens the folds over a fault
        return pending(name, data_part=code)

    def fold(
        self,
        key: Place,
        title: Content,
        body: Callable[[], Content],
        *,
        summary: Content = None,
        is_faulty: bool = False,
    ) -> Html:
        """`summary` stands in for the body while it is closed."""
        code = self.code(key)
        is_open = code in self.open
        hint = None if is_open else small(summary)
        head = button(
            "toggle", tag("span", title, hint), data_fold=code, aria_expanded=pressed(is_open)
        )
        drawn = self.part("div.body", code, body, is_faulty=is_faulty) if is_open else None
        return tag("div.fold", head, drawn, data_key=code)

    def panel(self, key: Place, head: Content, body: Callable[[], Content]) -> Content:
        """A fold whose head stays in line with its neighbours."""
        code = self.code(key)
        is_open = code in self.open
        toggle = button("head", head, data_fold=code, aria_expanded=pressed(is_open))
        return toggle, tag("div.panel", body()) if is_open else None

    def opener(
        self,
        key: Place,
        text: Content,
        label: str | None,
        name: str = "add",
        *,
        style: str | None = None,
    ) -> Html:
        """The button that opens the tray with this key. One tray is open at a time."""
        code = self.code(key)
        is_open = pressed(code == self.pick)
        return button(
            name, text, data_pick=code, aria_expanded=is_open, aria_label=label, style=style
        )

    def tray(self, key: Place, label: str, picks: Callable[[], Sequence[Pick]]) -> Content:
        if self.pick is None or self.code(key) != self.pick:
            return None
        return self.choices(key, label, picks(), "div.choosing.tray")

    def choices(
        self, key: Place, label: str, picks: Sequence[Pick], name: str = "div.choosing"
    ) -> Html:
        """A row of buttons. A long one shows its first few, and a box to narrow it."""
        code, everything = encode(*key), encode(*key, "…all")
        search = more = None
        if len(picks) > FEW:
            typed = self.filters.get(code, "")
            search = tag(
                "input.filter",
                type="search",
                value=typed,
                data_filter=code,
                placeholder=t("Type to find one of {total}", total=figure(len(picks))),
                aria_label=t("Find: {name}", name=label),
                autocomplete="off",
            )
            picks = _matching(picks, typed)
            if len(picks) > _WORTH_HIDING and everything not in self.open:
                more = button(
                    "button.plain",
                    t("Show all {total}", total=figure(len(picks))),
                    data_fold=everything,
                )
                picks = picks[:FEW]
        row = [pick.draw() for pick in picks] or tag("span.aside", t("Nothing to choose from."))
        return tag(
            name, search, tag("div.row", row, more), role="group", aria_label=label, data_key=code
        )


def _matching(picks: Sequence[Pick], typed: str) -> Sequence[Pick]:
    """Those that hold every word typed; those that start with it come first."""
    if not (words := [fold(word) for word in typed.split()]):
        return picks
    texts = ((fold(f"{translated(pick.label)} {pick.also}"), pick) for pick in picks)
    found = [(text, pick) for text, pick in texts if all(word in text for word in words)]
    return [pick for _, pick in sorted(found, key=lambda pair: not pair[0].startswith(words[0]))]


def select(options: dict[str, str], chosen: str, **attributes: Attribute) -> Html:
    rows = (
        tag("option", text, value=value, selected=value == chosen)
        for value, text in options.items()
    )
    return tag("select", rows, **attributes)


def icon(sign: str, label: str, edit: str, *, idle: bool = False, again: bool = False) -> Html:
    """An `idle` button stays focusable, so that the keyboard keeps its place.

    With `again`, a double tap counts as two.
    """
    state = idle and "true"
    return button(
        "icon", sign, data_edit=edit, aria_label=label, aria_disabled=state, data_again=again
    )


def arrangers(place: Place, label: str, position: int, count: int) -> Html:
    return join(
        icon(
            "↑",
            t("Move {name} earlier", name=label),
            encode("move", place, -1),
            idle=position == 0,
            again=True,
        ),
        icon(
            "↓",
            t("Move {name} later", name=label),
            encode("move", place, 1),
            idle=position == count - 1,
            again=True,
        ),
    )


def remover(place: Place, label: str) -> Html:
    return icon("×", t("Remove {name}", name=label), encode("remove", place))
