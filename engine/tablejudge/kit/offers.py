"""The steps to offer next. A game suggests them, and each is tried before it is shown."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any, NamedTuple, TypeVar

from tablejudge.core import Data, Name, Option, Step
from tablejudge.core.calls import APPLY, DESCRIBE, GameFault, Role, call, call_for_each
from tablejudge.core.messages import without_stop
from tablejudge.core.names import quote, suggest
from tablejudge.kit.table import BaseTable

Table = TypeVar("Table", bound=BaseTable)


class Offer(NamedTuple):
    """A step to suggest. With no `label`, the step's own description is used."""

    step: Step[Any]
    arguments: Data
    label: str = ""


def _is_offer(value: object) -> bool:
    match value:
        case (Step(), dict(), str()):
            return True
    return False


OFFERS = Role("`offers`", "It should return a list of `kit.Offer(step, {key: value})`.", _is_offer)
RANDOM_OFFERS = OFFERS._replace(name="`random_offers`")


def is_legal(table: BaseTable, step: Step[Any], arguments: Data) -> bool:
    """Whether this can be the next step. It may leave choices open."""
    apply = partial(call, APPLY, step.apply)
    return table.for_looking().allows(lambda trial: trial.try_step(apply, arguments))


def legal_offers(table: Table, offers: Callable[[Table], Iterable[Offer]]) -> Iterator[Option]:
    for step, arguments, label in offered(OFFERS, offers, table.for_looking()):
        try:
            if is_legal(table, step, arguments):
                words = label or without_stop(call(DESCRIBE, step.describe, arguments))
                yield Option(words, {step.name: arguments})
        except Exception:
            # A step is promised checked arguments, so with any others the crash is not its own.
            if fault := next(_unreadable(step, arguments), ""):
                raise GameFault(
                    f"{OFFERS.name} offers {quote(step.name)} {fault}", offers
                ) from None
            raise


def offered(role: Role, offers: Callable[..., Iterable[Offer]], *given: object) -> Iterator[Offer]:
    for step, arguments, label in call_for_each(role, offers, *given):
        fields = step.arguments.fields
        if not arguments.keys() <= fields.keys():
            key = next(str(key) for key in arguments if key not in fields)
            cause = f"with {quote(key)}, which is none of its arguments. {suggest(key, [*fields])}"
            raise GameFault(f"{role.name} offers {quote(step.name)} {cause}", offers)
        yield Offer(step, arguments, label)


def _unreadable(step: Step[Any], arguments: Data) -> Iterator[str]:
    for key, field in step.arguments.fields.items():
        if (value := arguments.get(key)) is None:
            yield from [f"without {quote(key)}, which it requires."] * field.required
        elif isinstance(field.kind, Name) and value not in (ids := [*field.kind.vocabulary]):
            yield f"with {quote(value)} as {quote(key)}, which is no id. {suggest(str(value), ids)}"
