"""Invalid input. A scenario that is valid but breaks a game rule is *illegal*, not invalid."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from tablejudge.core.messages import in_a_row
from tablejudge.core.sayings import as_said

Place = tuple[str | int, ...]


class Fault(NamedTuple):
    """What is wrong and where: `place` holds the keys and list positions that lead to it."""

    place: Place
    cause: str
    advice: str = ""

    @property
    def message(self) -> str:
        return in_a_row(as_said(self.cause), as_said(self.advice))

    def __str__(self) -> str:
        where = ".".join(str(key + 1 if isinstance(key, int) else key) for key in self.place)
        return f"{where}: {self.message}" if where else self.message


class InvalidScenario(ValueError):
    """The input is not a scenario. `faults` holds everything that is wrong with it."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = tuple(faults)
        super().__init__(self.faults)

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))
