"""A step's arguments: the choices that its players have made so far."""

from __future__ import annotations

from typing import Any, TypeVar

from tablejudge.core import Choice, Data

T = TypeVar("T")


class Orders:
    """With `within`, these arguments sit under that key of the step's own."""

    def __init__(self, given: Data, within: str | None = None) -> None:
        self.given = given
        self.within = within
        self.heard: set[str] = set()

    def get(self, key: str) -> Any:
        """An argument, or None. Reading one notes that its ability came into play."""
        self.heard.add(key)
        return self.given.get(key)

    def option(self, label: str, value: T, key: str, argument: object) -> Choice[T]:
        """A choice that a scenario would state by setting `key` to `argument`."""
        more: Data = {key: argument}
        return Choice(label, value, {self.within: self.given | more} if self.within else more)
