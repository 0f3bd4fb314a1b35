"""What a game keeps outside its tables, which no run may change."""

from __future__ import annotations

import sys
from collections import deque
from collections.abc import Iterator
from functools import cached_property
from operator import is_
from types import FunctionType, ModuleType
from typing import Any

from tablejudge.core import Game, Step

_CONTAINERS = (list, dict, set, deque, bytearray)


class ModuleData:
    """Each container that the game's modules, classes and default arguments reach, as it is now.

    A `functools` cache is left alone, as is any object of a class that is not the game's own.
    """

    def __init__(self, module: str) -> None:
        self._module = module
        self._seen: set[int] = set()
        self._kept: list[tuple[str, Any, Any]] = []  # a name, what it names, and a shallow copy
        own = [each for name, each in sys.modules.items() if self._is_own(name)]
        waiting: deque[tuple[str, Any]] = deque(("", each) for each in own)
        while waiting:  # breadth first, so that a thing gets its shortest name
            name, value = waiting.popleft()
            if id(value) not in self._seen:
                self._seen.add(id(value))
                waiting.extend(self._keep(name, value))

    def restore(self) -> list[str]:
        """Undoes every change, and names what had changed."""
        changed = []
        for name, holder, copy in self._kept:
            if isinstance(holder, _CONTAINERS):
                if not _is_same(holder, copy):
                    changed.append(name)
                    holder.clear()
                    (holder.extend if hasattr(holder, "extend") else holder.update)(copy)
            elif not _is_same(now := _attributes(holder), copy):
                for key in now | copy:
                    if key not in copy:
                        delattr(holder, key)
                    elif key not in now or now[key] is not copy[key]:
                        setattr(holder, key, copy[key])
                    else:
                        continue
                    changed.append(f"{name}.{key}".removeprefix("."))
        return changed

    def _is_own(self, module: str | None) -> bool:
        return f"{module}.".startswith(f"{self._module}.")

    def _keep(self, name: str, value: Any) -> Iterator[tuple[str, Any]]:
        if isinstance(value, _CONTAINERS):
            self._kept.append((name, value, dict(value) if isinstance(value, dict) else [*value]))
        if isinstance(value, dict):
            yield from ((f"{name}[{key!r}]", item) for key, item in value.items())
        elif isinstance(value, Step):
            yield f"{name}.fresh", value.fresh
        elif isinstance(value, list | tuple | set | frozenset | deque):
            yield from ((name, item) for item in value)
        elif isinstance(value, Game):
            yield f"{name}.blank", value.blank
        elif isinstance(value, FunctionType):
            if self._is_own(value.__module__):
                defaults = (*(value.__defaults__ or ()), *(value.__kwdefaults__ or {}).values())
                yield from ((f"a default argument of {name}", each) for each in defaults)
        elif self._has_attributes(value):
            self._kept.append((name, value, attributes := _attributes(value)))
            yield from ((f"{name}.{k}".removeprefix("."), v) for k, v in attributes.items())

    def _has_attributes(self, value: Any) -> bool:
        if isinstance(value, ModuleType):
            return self._is_own(value.__name__)
        kind = value if isinstance(value, type) else type(value)
        return self._is_own(kind.__module__) and hasattr(value, "__dict__")


def _attributes(holder: Any) -> dict[str, Any]:
    """Without Python's own, a submodule that is imported late, or what is cached on first use."""
    kind = type(holder)
    return {
        key: value
        for key, value in vars(holder).items()
        if not (key.startswith("_") and key.endswith("_"))
        and not isinstance(value, ModuleType)
        and not isinstance(getattr(kind, key, None), cached_property)
    }


def _is_same(now: Any, copy: Any) -> bool:
    if len(now) != len(copy):
        return False
    if isinstance(now, set):
        return now.issuperset(copy)
    if isinstance(now, dict) and not all(map(is_, now.values(), copy.values())):
        return False
    return all(map(is_, now, copy))
