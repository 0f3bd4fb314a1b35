"""The steps to offer next. A game suggests them, and each is tried before it is shown."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from tablejudge.core import Data, Option, Step
from tablejudge.kit.table import BaseTable


class Offer(NamedTuple):
    """A step to suggest. With no `label`, the step's own description is used."""

    step: Step[Any]
    arguments: Data
    label: str = ""


def is_legal(table: BaseTable, step: Step[Any], arguments: Data) -> bool:
    """Whether this can be the next step. It may leave choices open."""
    return table.for_looking().allows(lambda trial: trial.try_step(step.apply, arguments))


def legal_offers(table: BaseTable, offers: Iterable[Offer]) -> Iterator[Option]:
    for step, arguments, label in offers:
        if is_legal(table, step, arguments):
            yield Option(
                label or step.describe(arguments).removesuffix("."), {step.name: arguments}
            )
