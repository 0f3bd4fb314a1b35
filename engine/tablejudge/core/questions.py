"""Points on which a game's text is silent."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple


class OpenQuestion(NamedTuple):
    """`readings` maps each reading's id to a sentence; the first is the default.

    An outcome lists a question only if another reading would change its verdict, state or options.
    Set `always` where the readings differ in something else, such as who may see a card.
    `settled` maps an edition to the reading that is the rule from then on, whatever `rulings` say.
    """

    id: str
    text: str
    readings: dict[str, str]
    reason: str
    rules: tuple[str, ...]
    always: bool = False
    settled: Mapping[str, str] = {}

    @property
    def default(self) -> str:
        return next(iter(self.readings))
