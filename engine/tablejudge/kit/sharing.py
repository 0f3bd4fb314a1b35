"""Why a trial on a copy of the table changed the real one."""

from __future__ import annotations

from tablejudge.core import Referee, listing
from tablejudge.core.calls import GameFault
from tablejudge.kit.table import BaseTable

_KITS_OWN = vars(BaseTable(Referee({}))).keys()
_DEPTH = 4


def sharing_fault(table: BaseTable) -> GameFault:
    kind, copy = type(table), vars(table.for_looking().scratch())
    shared = [
        f"`{name}`"
        for name, value in vars(table).items()
        if name not in _KITS_OWN and name[0] != "_" and _shares(value, copy.get(name), _DEPTH)
    ]
    which = f" A copy shares what is inside {listing(shared)}." if shared else ""
    message = (
        f"Trying the offers changed the real table.{which} Override `{kind.__name__}.copy` to copy "
        "each thing that a step changes: only the table's own plain lists, dicts and sets are "
        "copied for you, and not what they hold."
    )
    return GameFault(message, vars(kind).get("copy", kind))


def _shares(one: object, other: object, depth: int) -> bool:
    """Whether something that can change is in both."""
    if one is other and not isinstance(one, tuple):
        is_plain = isinstance(one, list | dict | set)
        return is_plain or (
            hasattr(one, "__dict__") and not (isinstance(one, str) or callable(one))
        )
    if isinstance(one, dict) and isinstance(other, dict):
        pairs = [(item, other.get(key)) for key, item in one.items()]
    elif isinstance(one, list | tuple) and isinstance(other, list | tuple):
        pairs = [*zip(one, other, strict=False)]
    else:
        pairs = [
            (item, getattr(other, k, None)) for k, item in getattr(one, "__dict__", {}).items()
        ]
    return depth > 0 and any(_shares(*pair, depth - 1) for pair in pairs)
