"""Cheap copies, as for a game that tries a step out on a second table."""

from __future__ import annotations

from typing import TypeVar

T = TypeVar("T")
_CONTAINERS = frozenset((list, dict, set))


def copied(original: T) -> T:
    """A copy with plain lists, dicts and sets of its own. What they hold is shared."""
    copy = object.__new__(type(original))
    copy.__dict__ = {
        key: value.copy() if type(value) in _CONTAINERS else value
        for key, value in vars(original).items()
    }
    return copy
