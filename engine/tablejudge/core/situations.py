"""The disputes that a game's checker starts from, and the cures that it offers for a refusal."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from types import MappingProxyType
from typing import Literal, NamedTuple

from tablejudge.core.faults import Place
from tablejudge.core.messages import phrase
from tablejudge.core.sayings import as_said
from tablejudge.core.schema.kinds import Data

Options = Mapping[str, str]  # id -> label
Answers = Mapping[str, Sequence[str]]


class Staging(NamedTuple):
    """A scenario's `setup` and `steps`, as in a file."""

    setup: Data
    steps: Sequence[Data] = ()


class Situation(NamedTuple):
    """One short screen. `stage` asks its questions in order, and is run again after each tap."""

    id: str
    title: str
    hint: str
    stage: Callable[[Interview], Staging]


class Cure(NamedTuple):
    """A change that may lift a refusal: `setup` values by their place, and `earlier` steps."""

    label: str
    setup: Mapping[Place, object] = MappingProxyType({})
    earlier: Sequence[Data] = ()


class Tally(NamedTuple):
    """A last row for the grid that a step's `argument` is drawn as. It also names the columns."""

    argument: str
    label: str
    values: Mapping[str, int]


class Prompt(NamedTuple):
    """What an interview asked, for the checker to draw. A grid's parts are rows, and theirs cells.

    `lack` says why it holds up the verdict. The `barred` options are shown, but cannot be picked.
    """

    kind: Literal["one", "some", "several", "roster", "count", "grid", "row", "note"]
    key: str
    title: str
    options: Options = MappingProxyType({})
    chosen: Sequence[str] = ()
    parts: Sequence[Prompt] = ()
    most: int = 0
    lack: str = ""
    is_rare: bool = False
    barred: Sequence[str] = ()


class Interview:
    """Each method puts a question on the screen, and returns its answer so far.

    A `key` names the answer, and is unique in a situation. An answer that is no longer on offer
    counts as not given. A question without a default holds up the verdict until it is answered,
    and its first option stands in meanwhile.
    """

    def __init__(self, answers: Answers) -> None:
        self.prompts: list[Prompt] = []
        self.answers: dict[str, list[str]] = {}  # those that were used, and are not the default
        self.members: dict[str, str] = {}  # the roster's labels, by slot
        self._given = answers
        self._slots: dict[str, str] = {}
        self._is_rare = False

    def roster(
        self, title: str, options: Options, default: Sequence[str], *, least: int, most: int
    ) -> list[str]:
        """Who is at the table, in order. The reader's browser keeps it for the next dispute.

        Later answers name a member by slot, so the page can relabel them before Python has loaded.
        """
        slots: list[Prompt] = []
        for number in range(most):
            key, usual = f"@{number + 1}", default[number : number + 1]
            offered = options if number < least else {"": phrase("Nobody"), **options}
            [member] = self._take(key, offered, usual or [""], 1) or usual or [""]
            lack = ""
            if member in self._slots:
                lack = phrase("{name} is at the table twice.", name=options[member])
            # Translators: a seat at the table.
            place = phrase("Place {number}", number=number + 1)
            slots.append(Prompt("one", key, place, offered, [member], lack=lack))
            if member and not lack:
                self._slots[member], self.members[key] = key, options[member]
        while len(slots) > least and not (slots[-1].chosen[0] or slots[-2].chosen[0]):
            slots.pop()  # one empty place is enough
        self._put(Prompt("roster", "", title, parts=slots))
        spare = [member for member in options if member not in self._slots]
        for slot in slots:
            if slot.lack:  # somebody stands in, so that the rest can be asked
                self._slots[spare[0]], self.members[slot.key] = slot.key, options[spare.pop(0)]
        return sorted(self._slots, key=self._slots.__getitem__)

    def one(self, key: str, title: str, options: Options, default: str | None = None) -> str:
        """Exactly one of the options, which map ids to labels."""
        usual = [] if default is None else [default]
        chosen = self._take(key, options, usual, 1) or usual
        self._put(Prompt("one", key, title, options, chosen, lack="" if chosen else title))
        return next(iter(chosen or options))

    def some(
        self, key: str, title: str, options: Options, default: Sequence[str] = ()
    ) -> list[str]:
        """Any number of the options, each once."""
        taken = self._take(key, options, default, len(options))
        chosen = [option for option in options if option in taken]
        self._put(Prompt("some", key, title, options, chosen))
        return chosen

    def who(
        self,
        key: str,
        title: str,
        members: Sequence[str],
        default: str | None = None,
        *,
        nobody: str = "",
        but: str = "",
    ) -> str:
        """One of the roster. With `nobody`, that label is on offer too, and gives "".

        `but` is an earlier question's key: whoever the reader picked there cannot be picked here.
        """
        options = ({"": nobody} if nobody else {}) | self._labelled(members)
        barred = [slot for slot in self.answers.get(but, ()) if slot]
        free = {slot: label for slot, label in options.items() if slot not in barred}
        slot = self.one(key, title, free, default and self._slots[default])
        self.prompts[-1] = self.prompts[-1]._replace(options=options, barred=barred)
        return next((member for member in members if self._slots[member] == slot), "")

    def whoever(
        self, key: str, title: str, members: Sequence[str], default: Sequence[str] = ()
    ) -> list[str]:
        """Any number of the roster."""
        slots = self.some(key, title, self._labelled(members), [self._slots[m] for m in default])
        return [member for member in members if self._slots[member] in slots]

    def count(self, key: str, title: str, *, most: int, default: int = 0) -> int:
        """A number from 0 to `most`."""
        prompt, number = self._counter(key, title, most, default)
        self._put(prompt)
        return number

    def several(self, key: str, title: str, options: Options, *, most: int = 8) -> list[str]:
        """Up to `most` from a long list, in order, perhaps with repeats."""
        prompt = self._picker(key, title, options, most)
        self._put(prompt)
        return [*prompt.chosen]

    def grid(self, title: str, members: Sequence[str]) -> Grid:
        """Starts a grid with a column for each of these members."""
        rows: list[Prompt] = []
        self._put(Prompt("grid", "", title, self._labelled(members), parts=rows))
        return Grid(self, {member: self._slots[member] for member in members}, rows)

    def note(self, text: str) -> None:
        """Tells the reader something that the situation supplies."""
        self._put(Prompt("note", "", text))

    def need(self, text: str) -> None:
        """Holds up the verdict, and points to the last question. `text` says what to do."""
        self.prompts[-1] = self.prompts[-1]._replace(lack=self.prompts[-1].lack or text)

    @contextmanager
    def rarely(self) -> Iterator[None]:
        """What is asked within is folded away, so it needs a default that is nearly always true."""
        self._is_rare = True
        yield
        self._is_rare = False

    def _put(self, prompt: Prompt) -> None:
        self.prompts.append(prompt._replace(is_rare=self._is_rare))

    def _labelled(self, members: Sequence[str]) -> dict[str, str]:
        return {self._slots[member]: self.members[self._slots[member]] for member in members}

    def _take(self, key: str, options: Options, default: Sequence[str], most: int) -> list[str]:
        taken = [value for value in self._given.get(key, default) if value in options][:most]
        if taken != [*default]:
            self.answers[key] = taken
        return taken

    def _picker(self, key: str, title: str, options: Options, most: int) -> Prompt:
        return Prompt("several", key, title, options, self._take(key, options, (), most), most=most)

    def _counter(self, key: str, title: str, most: int, default: int) -> tuple[Prompt, int]:
        typed = next(iter(self._given.get(key, [str(default)])), "")[:12].strip() or "0"
        digits = typed.removesuffix(".")
        fits = digits.isdecimal() and int(digits) <= most
        if typed != str(default):
            self.answers[key] = [typed]
        lack = (
            ""
            if fits
            else phrase(
                "{title}: give a whole number from 0 to {most}.", title=as_said(title), most=most
            )
        )
        prompt = Prompt("count", key, title, chosen=[typed], most=most, lack=lack)
        return prompt, int(digits) if fits else default


class Grid:
    """Each method adds a row, and returns its answers by member."""

    def __init__(self, interview: Interview, slots: dict[str, str], rows: list[Prompt]) -> None:
        self._ask, self._slots, self._rows = interview, slots, rows

    def count(self, key: str, title: str, *, most: int, default: int = 0) -> dict[str, int]:
        """A number from 0 to `most` for each."""
        cells = {
            m: self._ask._counter(key + s, title, most, default) for m, s in self._slots.items()
        }
        self._rows.append(Prompt("row", key, title, parts=[cell for cell, _ in cells.values()]))
        return {member: number for member, (_, number) in cells.items()}

    def several(
        self, key: str, title: str, options: Options, *, most: int = 8
    ) -> dict[str, list[str]]:
        """Up to `most` of the options for each, perhaps with repeats."""
        cells = {
            m: self._ask._picker(key + s, title, options, most) for m, s in self._slots.items()
        }
        self._rows.append(Prompt("row", key, title, parts=[*cells.values()]))
        return {member: [*cell.chosen] for member, cell in cells.items()}
