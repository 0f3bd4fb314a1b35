"""Calls a game's functions, and holds each to what it must take and return.

Once a function has returned, no traceback shows it. So a wrong value is caught here, by name.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from types import GeneratorType
from typing import Any, NamedTuple, TypeVar, cast

from tablejudge.core.faults import Fault
from tablejudge.core.situations import Cure, Tally

T = TypeVar("T")
Wrapper = TypeVar("Wrapper")


class GameFault(RuntimeError):
    """A mistake in a game's `function` that came to light after it had run."""

    def __init__(self, message: str, function: object = None) -> None:
        super().__init__(message)
        self.function = function


class Role(NamedTuple):
    """What a function is to a game. `fits` tests what it returns, or each item that it gives."""

    name: str
    advice: str
    fits: Callable[[Any], bool]

    def fault(self, function: object, what: str) -> GameFault:
        return GameFault(f"{self.name} returned {what}. {self.advice}", function)


def _is_done(value: object) -> bool:
    return not issubclass(value if isinstance(value, type) else type(value), BaseException)


def _is_pair(value: object) -> bool:
    return isinstance(value, tuple | list) and len(value) == 2


def _is(*kinds: type) -> Callable[[object], bool]:
    return lambda value: isinstance(value, kinds)


def _has(*names: str) -> Callable[[object], bool]:
    return lambda value: all(hasattr(value, name) for name in names)


_RAISE = "That stops nothing: write `raise`, and not `return`."
_TABLE = "It should return a dict in the shape of `setup`."
APPLY = Role("A step's function", _RAISE, _is_done)
FINISH = Role("`finish`", _RAISE, _is_done)
OPEN_TABLE = Role("`open_table`", "It should return the table, or else `raise`.", _is_done)
STATE = Role("`state`", _TABLE, _is(Mapping))
OUR_TABLE = Role("`our_table`", _TABLE, _is(Mapping))
RANDOM_SETUP = Role("`random_setup`", _TABLE, _is(Mapping))
DESCRIBE = Role("A step's `describe`", "It should return a sentence.", _is(str))
VIEWERS = Role("`viewers`", "It should return a dict from ids to labels.", _is(Mapping))
STAGE = Role("A situation's function", "It should return a `Staging`.", _has("setup", "steps"))
# These give several.
VIEW = Role("`view`", "It should return a list of `Area`s.", _has("title", "zones"))
NEXT_STEPS = Role(
    "`next_steps`",
    "It should return a list of `Option(label, {name: arguments})`.",
    lambda option: _is_pair(option) and isinstance(option[1], Mapping | str),
)
LIKELY = Role("A step's `likely`", "It should return a list of its arguments' keys.", _is(object))
TALLIES = Role("A step's `tallies`", "It should return a list of `Tally`.", _is(Tally))
CURES = Role("`cures`", "It should return a list of `Cure`s.", _is(Cure))
CHECK_SETUP = Role(
    "`check_setup`", "It should yield each `Fault`, or return a list of them.", _has(*Fault._fields)
)
MIGHT_ALLOW = Role("`might_allow`", "It should return a list of (sentence, rule).", _is_pair)
ROUTE = Role(
    "A board's `route`",
    "It should return a list of the board's places, or [] for a step that has none.",
    _is(str, int, type(None)),
)


def call(role: Role, function: Callable[..., T], *arguments: object) -> T:
    value = _called(role, function, arguments)
    if not role.fits(value):
        raise role.fault(function, described(value))
    if isinstance(value, GeneratorType) and role in (APPLY, FINISH):
        _refuse_a_yield(role, function, value)
    return value


def call_for_each(
    role: Role, function: Callable[..., Iterable[T]], *arguments: object
) -> Iterator[T]:
    """Lazily, as a game may work for each item."""
    items: Any = _called(role, function, arguments)
    if not isinstance(items, Iterable) or (isinstance(items, str) and items):
        raise role.fault(function, described(items))
    for item in cast("Iterable[T]", items):
        if not role.fits(item):
            is_lone = hasattr(items, "_fields")  # an `Area`, say, which is a tuple too
            what = described(items) if is_lone else f"a list that holds {described(item)}"
            raise role.fault(function, what)
        yield item


def _refuse_a_yield(role: Role, function: object, flow: GeneratorType[Any, Any, Any]) -> None:
    if flow.gi_code is getattr(function, "__code__", None):
        raise GameFault(f"{role.name} holds a `yield`, so none of it is run.", function)


def _called(role: Role, function: Callable[..., T], arguments: tuple[object, ...]) -> T:
    try:
        return function(*arguments)
    except TypeError as error:
        if error.__traceback__ and error.__traceback__.tb_next:  # it did begin
            raise
        count = f"{len(arguments)} argument{'s' * (len(arguments) != 1)}"
        raise GameFault(f"{role.name} is called with {count}, but: {error}", function) from None


def described(value: object) -> str:
    """Only its type: the value could be a secret."""
    if value is None:
        return "None"
    if isinstance(value, type):
        return f"the class {value.__name__}"
    name = "str" if isinstance(value, str) else type(value).__name__
    return f"{'an' if name[0] in 'AEIOUaeiou' else 'a'} {name}"


def in_place_of(function: object, wrapper: Wrapper) -> Wrapper:
    """A fault in what `wrapper` returns is then reported at `function`."""
    vars(wrapper)["__wrapped__"] = function
    return wrapper
