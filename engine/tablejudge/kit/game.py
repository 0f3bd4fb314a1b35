"""Puts a game together, deriving from its declarations all that the core asks for."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from types import ModuleType
from typing import Any, TypeVar

from tablejudge.core import (
    Area,
    Cure,
    Data,
    Dice,
    Edition,
    Fault,
    Field,
    Game,
    Illegal,
    Interview,
    Option,
    Record,
    Referee,
    Situation,
    Step,
)
from tablejudge.core.calls import (
    APPLY,
    DESCRIBE,
    LIKELY,
    STATE,
    VIEW,
    call,
    call_for_each,
    in_place_of,
)
from tablejudge.core.messages import in_a_row
from tablejudge.core.run.referee import NeedsChoice
from tablejudge.core.sayings import as_said
from tablejudge.kit.arguments import Argument, Arguments
from tablejudge.kit.cards import Cards
from tablejudge.kit.chance import RandomValues, random_step
from tablejudge.kit.choices import Orders
from tablejudge.kit.foresight import settled
from tablejudge.kit.offers import OFFERS, RANDOM_OFFERS, Offer, legal_offers, offered
from tablejudge.kit.questions import questions_in
from tablejudge.kit.rehearsal import WORK, Budget
from tablejudge.kit.secrets import seen_by
from tablejudge.kit.sharing import sharing_fault
from tablejudge.kit.table import BaseTable

Table = TypeVar("Table", bound=BaseTable)
Given = TypeVar("Given", bound=Arguments)
_LIKELY = LIKELY._replace(
    advice="It should return a list of its `Argument`s.", fits=lambda each: hasattr(each, "key")
)


def asked_by(cards: Iterable[Cards[Any]], step: str) -> list[Field]:
    """The arguments that cards add to a step. Forms fold them away."""
    asks = (ask for kind in cards for card in kind.values() for ask in card.asks)
    found = {ask.argument.key: ask.argument.field for ask in asks if step in ask.steps}
    return [field._replace(rare=True) for field in found.values()]


def make_step(
    name: str,
    label: str,
    rule: str,
    arguments: type[Given],
    apply: Callable[[Table, Given], None],
    describe: Callable[[Given], str],
    *,
    more: Iterable[Field] = (),
    secret_of: Argument[Any] | None = None,
    likely: Callable[[Given], Collection[Argument[Any]]] | None = None,
    looks_ahead: Callable[[Table, Given], bool] | None = None,
) -> Step[Table]:
    """A `Step` whose code gets typed arguments. In `describe`, even required ones may be None.

    `more` is for `asked_by`: a card reads its own from `table.orders`. Where `looks_ahead`, an
    option is offered only if the rest of the step can follow it, at the cost of playing it again.
    """

    def play(table: Table, given: Data) -> None:
        table.orders = Orders(table.referee, given)
        call(APPLY, apply, table, arguments(given))

    def perform(table: Table, given: Data) -> None:
        if not table.is_rehearsal:
            table.budget = Budget()
        try:
            if looks_ahead and looks_ahead(table, arguments(given)):
                given = settled(table, play, given)
            play(table, given)
        except NeedsChoice as stop:
            if table.budget.is_spent and not table.is_rehearsal:
                stop.text = in_a_row(as_said(stop.text), Budget.CAVEAT)
            raise
        finally:
            table.referee.effort += int(WORK - table.budget.left)

    def keys(given: Data) -> list[str]:
        assert likely
        return [each.key for each in call_for_each(_LIKELY, likely, arguments(given))]

    return Step(
        name,
        label,
        rule,
        arguments.record(*more),
        perform,
        lambda given: call(DESCRIBE, describe, arguments(given)),
        secret_of.key if secret_of else None,
        keys if likely else None,
    )


def make_game(
    *,
    id: str,
    title: str,
    setup: Record,
    steps: Sequence[Step[Table]],
    blank: Data,
    open_table: Callable[[Data, Referee], Table],
    state: Callable[[Table], Data],
    view: Callable[[Table, str | None], Sequence[Area]],
    offers: Callable[[Table], Iterable[Offer]],
    cards: Sequence[Cards[Any]] = (),
    questions: Sequence[ModuleType] = (),
    check_setup: Callable[[Data], Iterable[Fault]] | None = None,
    finish: Callable[[Table], None] | None = None,
    viewers: Callable[[Data], dict[str, str]] | None = None,
    random_setup: Callable[[Dice], Data] | None = None,
    random_offers: Callable[[Table, Dice], Iterable[Offer]] = lambda table, dice: (),
    might_allow: Callable[[Table, Data, Illegal], Iterable[tuple[str, str]]] | None = None,
    situations: Sequence[Situation] = (),
    our_table: Callable[[Interview], Data] | None = None,
    cures: Callable[[Data, Table, str, Data, Illegal], Iterable[Cure]] | None = None,
    editions: Sequence[Edition] = (),
    default_edition: str = "",
) -> Game[Table]:
    """A `Game`, with its secrets, offers and list of what is computed worked out for you.

    `state` holds every secret: the schema says who sees what. `offers` need not be legal.
    Random play draws on `offers` and the steps' schema. Add `random_offers` for steps whose
    arguments would seldom fit together by luck.
    """
    askers = _askers(cards, steps)

    def whole(table: Table) -> Data:
        return call(STATE, state, table.for_looking())

    def seen(table: Table, viewer: str | None) -> Data:
        return seen_by(setup, whole(table), viewer, table)

    def picture(table: Table, viewer: str | None) -> list[Area]:
        return [*call_for_each(VIEW, view, table.for_looking(), viewer)]

    def any_step(table: Table, dice: Dice) -> Data | None:
        table = table.for_looking()
        likely = [*offered(OFFERS, offers, table)]
        likely += offered(RANDOM_OFFERS, random_offers, table, dice)
        try:
            return random_step(table, steps, likely, RandomValues(dice, whole(table), askers))
        except Exception:
            [*legal_offers(table, offers)]  # if an offer is the cause, this says so
            raise

    def next_steps(table: Table) -> Iterator[Option]:
        # A trial that reached the real table would give a wrong answer, with no other sign.
        before = repr(whole(table))
        options = [*legal_offers(table, offers)]
        if repr(whole(table)) != before:
            raise sharing_fault(table)
        return iter(options)

    return Game(
        id=id,
        title=title,
        setup=setup,
        steps=steps,
        blank=blank,
        open_table=open_table,
        state=in_place_of(state, seen),
        view=in_place_of(view, picture),
        next_steps=next_steps,
        check_setup=check_setup,
        finish=finish,
        viewers=viewers,
        questions=[*questions_in(*questions)],
        effects=[r for c in cards if c.group for card in c.values() for r in card.rows(c.group)],
        random_setup=random_setup,
        random_step=any_step,
        might_allow=might_allow,
        situations=situations,
        our_table=our_table,
        cures=cures,
        editions=editions,
        default_edition=default_edition,
    )


def _askers(cards: Sequence[Cards[Any]], steps: Sequence[Step[Any]]) -> dict[str, list[str]]:
    """The cards that ask for each argument. Refuses one that no step would ever give."""
    keys = {step.name: step.arguments.fields for step in steps}
    askers: dict[str, list[str]] = {}
    for card in (card for kind in cards for card in kind.values()):
        for argument, names in card.asks:
            if wrong := [name for name in names if argument.key not in keys.get(name, ())]:
                raise TypeError(f"{card.id} asks for “{argument.key}” in no such step: {wrong[0]}.")
            askers.setdefault(argument.key, []).append(card.id)
    return askers
