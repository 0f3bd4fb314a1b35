"""What a game gives the core."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from tablejudge.core.dice import Dice
from tablejudge.core.editions import Edition, check_editions
from tablejudge.core.faults import Fault
from tablejudge.core.questions import OpenQuestion
from tablejudge.core.run.referee import Illegal, Referee
from tablejudge.core.sayings import declared
from tablejudge.core.schema.kinds import Data, Record
from tablejudge.core.situations import Cure, Interview, Situation, Tally
from tablejudge.core.view import Area

Table = TypeVar("Table")
_LABELS = {
    "steps": ("label",),
    "questions": ("text", "readings", "reason"),
    "effects": ("name", "group", "note"),
    "situations": ("title", "hint"),
    "editions": ("title", "note"),
}


class Step(NamedTuple, Generic[Table]):
    """Something that players do.

    `apply` changes the table, or raises `Illegal` or `NeedsChoice` at any point: the core undoes
    the step. `describe` gives the attempt as a sentence, and must cope with arguments left out.
    `secret_of` names the argument that holds the only viewer who may see the other arguments, or
    why the step was stopped; everyone else is pointed to `rule`. Given the arguments so far,
    `likely` names those that a form should show beside the required ones: it folds the rest away.
    A step that a reader adds starts with the arguments in `fresh`. Given the table before the step,
    `tallies` gives the last rows of its grids.
    """

    name: str
    label: str
    rule: str
    arguments: Record
    apply: Callable[[Table, Data], None]
    describe: Callable[[Data], str]
    secret_of: str | None = None
    likely: Callable[[Data], Collection[str]] | None = None
    fresh: Data | None = None
    tallies: Callable[[Table, Data], Iterable[Tally]] | None = None


class Option(NamedTuple):
    """A step on offer, as `{name: arguments}`."""

    label: str
    step: Data


class Effect(NamedTuple):
    """A row of the site's table of what is computed."""

    name: str
    group: str
    rule: str
    computed: Literal["yes", "partly", "no"]
    note: str = ""


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Game(Generic[Table]):
    """A game module exposes one of these as `GAME`. The table is any object of the game's own.

    `state`, `view` and `next_steps` only look: they change nothing and say nothing.
    """

    id: str
    title: str
    setup: Record
    steps: Sequence[Step[Table]]
    # The `setup` that the full checker starts from.
    blank: Data
    # Lays out a table from a clean, checked `setup`, which it must not change.
    open_table: Callable[[Data, Referee], Table]
    # The table in the shape of `setup`, as a viewer may see it (None sees everything).
    state: Callable[[Table, str | None], Data]
    view: Callable[[Table, str | None], Sequence[Area]]
    # Steps that are legal now. They may leave choices open.
    next_steps: Callable[[Table], Iterable[Option]]
    # What makes a well-formed `setup` impossible, with places relative to it.
    check_setup: Callable[[Data], Iterable[Fault]] | None = None
    # Resolves whatever is still pending after the last step.
    finish: Callable[[Table], None] | None = None
    # Those from whom secrets are kept, as id -> label, given the `setup`.
    viewers: Callable[[Data], dict[str, str]] | None = None
    questions: Sequence[OpenQuestion] = ()
    effects: Sequence[Effect] = ()
    # For exploring: a random valid `setup`, and a random step to try (else one of `next_steps`).
    random_setup: Callable[[Dice], Data] | None = None
    random_step: Callable[[Table, Dice], Data | None] | None = None
    # Given a refused step's arguments and its refusal: each effect on the table that is not
    # computed and could allow it, as (sentence, rule).
    might_allow: Callable[[Table, Data, Illegal], Iterable[tuple[str, str]]] | None = None
    # What the checker's page offers under "What is the dispute?".
    situations: Sequence[Situation] = ()
    # Asks for the roster alone, and gives the `setup` that takes the place of `blank`.
    our_table: Callable[[Interview], Data] | None = None
    # Given the `setup`, the table before a refused step, that step's name and arguments, and the
    # refusal: changes that may lift it. Each is tried before it is offered.
    cures: Callable[[Data, Table, str, Data, Illegal], Iterable[Cure]] | None = None
    # Oldest first. A scenario that names none is of the first, so never put one before it.
    editions: Sequence[Edition] = ()
    # The id of the one that a new reader is shown. Left out, it is the newest.
    default_edition: str = ""

    def __post_init__(self) -> None:
        check_editions(self.editions, self.default_edition, self.questions)
        if self.editions and not self.default_edition:
            object.__setattr__(self, "default_edition", self.editions[-1].id)
        object.__setattr__(self, "title", declared(self.title))
        for name, labels in _LABELS.items():
            parts = getattr(self, name)
            if isinstance(parts, list):  # in place, as a game may add to it later
                parts[:] = (_translatable(part, labels) for part in parts)
            elif isinstance(parts, tuple):
                object.__setattr__(self, name, tuple(_translatable(p, labels) for p in parts))

    def step(self, name: str) -> Step[Table]:
        return next(step for step in self.steps if step.name == name)

    def question(self, name: str) -> OpenQuestion:
        return next(question for question in self.questions if question.id == name)


def _translatable(part: Any, labels: Sequence[str]) -> Any:
    def marked(text: Any) -> Any:
        return {k: declared(v) for k, v in text.items()} if type(text) is dict else declared(text)

    if not isinstance(part, Step | OpenQuestion | Effect | Situation | Edition):
        return part
    return part._replace(**{label: marked(getattr(part, label)) for label in labels})
