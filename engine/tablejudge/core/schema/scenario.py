"""A scenario file's contents, read and checked."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from tablejudge.core import limits
from tablejudge.core.calls import CHECK_SETUP, call_for_each
from tablejudge.core.editions import InPlay, spanned
from tablejudge.core.faults import Fault, InvalidScenario, Place
from tablejudge.core.game import Game
from tablejudge.core.messages import figure, phrase
from tablejudge.core.names import Term, Vocabulary, fold, quote
from tablejudge.core.schema.editions import read_changes, read_claims, read_edition
from tablejudge.core.schema.kinds import (
    Count,
    Data,
    Date,
    Field,
    Flag,
    Label,
    ListOf,
    MapOf,
    Name,
    Record,
    Text,
)
from tablejudge.core.schema.reader import Reader, as_list, is_blank
from tablejudge.core.schema.scalars import describe

FORMAT = 1
VERDICTS = Vocabulary("verdict", ["resolved", "illegal", "needs-choice"])
STANDINGS = Vocabulary(
    phrase("standing"),
    [
        Term("official", phrase("Official")),
        Term("derived", phrase("Derived")),
        Term("second-hand", phrase("Second Hand")),
        Term("editorial", phrase("Editorial")),
    ],
)
STATUSES = Vocabulary(
    phrase("status"),
    [
        Term("published", phrase("Published")),
        Term("draft", phrase("Draft")),
        Term("withdrawn", phrase("Withdrawn")),
        Term("superseded", phrase("Superseded")),
    ],
)
KINDS = Vocabulary(
    phrase("kind"),
    [
        Term("question", phrase("Question")),
        Term("erratum", phrase("Erratum")),
        Term("note", phrase("Note")),
    ],
)

_GAME, _STEP = phrase("game"), phrase("step")
_RULE = Label(phrase("rule"))
ENTRY = Record(
    Field("question", Text(1_000), help=phrase("What a player asks. Plain text.")),
    Field("answer", Text(), help=phrase("The short answer, in Markdown.")),
    Field(
        "rules", ListOf(_RULE, unique=True), help=phrase("The entry is shown under each of these.")
    ),
    Field("topic", Text(200), help=phrase("The FAQ's heading for an entry with no `rules`.")),
    Field("order", Count(0, 1_000_000), help=phrase("Its place in the FAQ, lowest first.")),
    Field(
        "also-asked", ListOf(Text(1_000)), help=phrase("Other wordings, by which search finds it.")
    ),
    Field("kind", Name(KINDS), default="question"),
    Field(
        "spoiler", Flag(), help=phrase("Hides the question and the answer until they are tapped.")
    ),
    Field("standing", Name(STANDINGS), default="editorial"),
    Field("source", Text(1_000), help=phrase("A source's id, or free text.")),
    Field("date", Date()),
    Field("status", Name(STATUSES), default="published"),
    Field("superseded-by", Text(300), help=phrase("The id of the entry that replaces this one.")),
    Field(
        "formerly",
        ListOf(Text(300), unique=True),
        help=phrase("Earlier ids, whose links still work."),
    ),
    Field("reviewed", MapOf(_RULE, Text(64)), help=phrase("Written by `tablejudge review`.")),
)
CLAIMS, CHANGES = "editions", "from-edition"
KEYS = ["format", "game", "edition", CLAIMS, *ENTRY.fields]
KEYS += ["rulings", "setup", "steps", "expect", CHANGES]
# What an entry may state anew from some edition on, beside `expect`.
_CHANGING = ("question", "answer", "rules", "standing", "source", "date")


@lru_cache(maxsize=8)
def rulings_of(game: Game[Any]) -> Record:
    return Record(
        *(
            Field(q.id, Name(Vocabulary(phrase("reading"), q.readings)), help=q.text)
            for q in game.questions
        )
    )


@lru_cache(maxsize=8)
def expect_of(game: Game[Any]) -> Record:
    questions = Vocabulary("open question", (question.id for question in game.questions))
    state = Record(*map(_referring, game.setup.fields.values()), shorthand=game.setup.shorthand)
    return Record(
        Field("verdict", Name(VERDICTS)),
        Field("step", Count(0, limits.STEPS)),
        Field("cites", ListOf(_RULE), help="Each must be in the trace. [] expects none."),
        Field("assumed", ListOf(Name(questions)), help="Each must be listed. [] expects none."),
        Field("unmodelled", ListOf(_RULE), help="The rules of effects that must be listed, or []."),
        Field("state", state, help="Only the keys named are compared. null expects nothing there."),
    )


def changes_of(game: Game[Any], *, with_expect: bool = True) -> Record:
    fields = [ENTRY.fields[key]._replace(default=None) for key in _CHANGING]
    return Record(*fields, *([Field("expect", expect_of(game))] if with_expect else []))


def _referring(field: Field) -> Field:
    """The names that `setup` made up are only referred to afterwards."""
    kind = field.kind
    if not (isinstance(kind, MapOf) and isinstance(kind.key, Label)):
        return field
    return field._replace(kind=kind._replace(key=kind.key._replace(among=field.key)))


class Scenario(NamedTuple):
    """`steps` are (name, arguments). `entry` holds the FAQ keys. Prose alone has no `setup`."""

    game: Game[Any]
    setup: Data | None
    steps: tuple[tuple[str, Data], ...]
    rulings: dict[str, str]
    entry: Data
    expect: Data
    spellings: Mapping[Place, str]
    edition: str = ""  # empty means the first too, and is all that a game with none has

    def in_edition(self, edition: str) -> Scenario:
        """As that edition has it: with its words and `expect`, and nothing about the others."""
        entry = {key: value for key, value in self.entry.items() if key not in (CLAIMS, CHANGES)}
        in_play = InPlay(self.game.editions, edition)
        for name, changes in self.entry.get(CHANGES, {}).items():
            if in_play >= name:
                entry |= changes
        expect = entry.pop("expect", self.expect)
        return self._replace(edition=in_play.id, entry=entry, expect=expect)

    def to_json(self) -> Data:
        """The clean scenario, which reads back as itself."""
        data: Data = {"game": self.game.id}
        firsts = {_first_claimed(self.game, {}), _first_claimed(self.game, self.entry)}
        if self.edition and firsts != {self.edition}:
            data["edition"] = self.edition
        data |= self.entry
        if self.rulings:
            data["rulings"] = self.rulings
        if self.setup is not None:
            data["setup"] = self.setup
        if self.steps:
            data["steps"] = [{name: given} if given else name for name, given in self.steps]
        if self.expect:
            data["expect"] = self.expect
        return data


def read_scenario(
    data: object,
    games: Mapping[str, Game[Any]],
    *,
    with_expect: bool = True,
    allow_prose: bool = False,
) -> Scenario:
    """Raises `InvalidScenario`, with every fault, unless `data` is a scenario of one of `games`."""
    reader = Reader()
    given = _read_keys(reader, data)
    game = _read_game(reader, given, games)
    entry = reader.read(ENTRY, {key: given[key] for key in ENTRY.fields if key in given}, ())
    if not is_blank(given.get(CLAIMS)):
        entry[CLAIMS] = read_claims(reader, game.editions, given[CLAIMS], (CLAIMS,))
    edition = _first_claimed(game, entry)
    if not is_blank(given.get("edition")):
        edition = read_edition(reader, game.editions, given["edition"], ("edition",))
    rulings = reader.read(rulings_of(game), given.get("rulings"), ("rulings",))
    prose = not given.keys().isdisjoint(("question", "answer", "kind"))
    if allow_prose and prose and given.keys().isdisjoint(("setup", "steps", "expect", "rulings")):
        setup = None
        _require_prose(reader, given, entry)
    else:
        setup = _read_setup(reader, game, given)
    steps = _read_steps(reader, game, given.get("steps"))
    reader.partial = True
    expect = reader.read(expect_of(game), given.get("expect") if with_expect else {}, ("expect",))
    if not is_blank(changes := given.get(CHANGES)):
        kind = changes_of(game, with_expect=with_expect and setup is not None)
        changes = changes if with_expect else _without_expect(changes)
        entry[CHANGES] = read_changes(reader, game.editions, kind, changes, (CHANGES,))
    reader.finish()
    return Scenario(game, setup, steps, rulings, entry, expect, reader.spellings, edition)


def _first_claimed(game: Game[Any], entry: Data) -> str:
    claimed = spanned(game.editions, entry.get(CLAIMS, ()))
    return claimed[0] if claimed else game.editions[0].id if game.editions else ""


def _without_expect(changes: object) -> object:
    if not isinstance(changes, Mapping):
        return changes
    return {
        name: {key: value for key, value in given.items() if fold(str(key)) != "expect"}
        if isinstance(given, Mapping)
        else given
        for name, given in changes.items()
    }


def _read_keys(reader: Reader, data: object) -> Data:
    if not isinstance(data, Mapping):
        cause = phrase(
            "A scenario is keys and values, but this holds {found}.", found=describe(data)
        )
        raise InvalidScenario([Fault((), cause, phrase("Start with `game:` and `setup:`."))])
    # A later format may have keys that this one lacks: say that first, and nothing else.
    for key, value in data.items():
        if isinstance(key, str) and fold(key) == "format" and not is_blank(value):
            version = reader.read(Count(1), value, (key,))
            if version and version > FORMAT:
                cause = phrase(
                    "This is format {found}; this Tablejudge reads up to format {known}.",
                    found=version,
                    known=FORMAT,
                )
                reader.fault((key,), cause, phrase("Upgrade Tablejudge."))
                reader.finish()
    return reader.keyed(data, (), KEYS)


def _read_game(reader: Reader, given: Data, games: Mapping[str, Game[Any]]) -> Game[Any]:
    if is_blank(given.get("game")):
        reader.fault(
            ("game",),
            phrase("`{key}` is missing.", key="game"),
            phrase("Add one of: {names}.", names=", ".join(games)),
        )
        reader.finish()
    name = reader.read(Name(Vocabulary(_GAME, games)), given["game"], ("game",))
    if name is None:
        reader.finish()
    return games[name]


def _require_prose(reader: Reader, given: Data, entry: Data) -> None:
    for key in ("answer",) if entry.get("kind") == "note" else ("question", "answer"):
        if key not in entry:
            cause = f"`{key}` is {'empty' if key in given else 'missing'}."
            reader.fault((key,), cause, f"Write the {key}, as an entry with no table needs one.")


def _read_setup(reader: Reader, game: Game[Any], given: Data) -> Data | None:
    if "setup" not in given:
        reader.fault(
            ("setup",),
            phrase("`{key}` is missing.", key="setup"),
            phrase("Describe the table under `setup:`."),
        )
        return None
    before, reader.setup = len(reader.faults), game.setup
    setup: Data = reader.read(game.setup, given["setup"], ("setup",))
    if game.check_setup and len(reader.faults) == before:
        for fault in call_for_each(CHECK_SETUP, game.check_setup, setup):
            reader.fault(("setup", *fault.place), fault.cause, fault.advice)
    return setup


def _read_steps(reader: Reader, game: Game[Any], value: object) -> tuple[tuple[str, Data], ...]:
    listed = as_list(value)
    if len(listed) > limits.STEPS:
        reader.fault(
            ("steps",),
            phrase(
                "There are {size} steps; the limit is {limit}.",
                size=figure(len(listed)),
                limit=limits.STEPS,
            ),
        )
        return ()
    names = [step.name for step in game.steps]
    steps = []
    for number, item in enumerate(listed):
        place = ("steps", number)
        step = {item: None} if isinstance(item, str) else item
        if not isinstance(step, Mapping) or not step:
            cause = phrase(
                "Expected a step, but found {found}.", found=describe(None if step == {} else step)
            )
            reader.fault(place, cause, phrase("Write its name, then its arguments."))
        elif len(step) > 1:
            first, second, *_ = step
            cause = phrase(
                "This step has two names, {first} and {second}.",
                first=quote(first),
                second=quote(second),
            )
            advice = phrase(
                "Indent arguments under the step's name, and start each step with a dash."
            )
            reader.fault((*place, str(second)), cause, advice)
        else:
            for name, given in reader.keyed(step, place, names, _STEP).items():
                steps.append((name, reader.read(game.step(name).arguments, given, (*place, name))))
    return tuple(steps)
