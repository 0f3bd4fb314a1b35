"""A viewer is shown the same, whatever another's secret is, until a rule brings it out.

A secret is an argument of a step with `secret_of`, a part of `setup` that is declared one, or a
part that `state` hides from that viewer. Each is changed, and the two scenarios are compared.
"""

from __future__ import annotations

from collections.abc import Iterator
from copy import deepcopy
from itertools import zip_longest
from typing import Any, NamedTuple

from tablejudge.audit.plays import bare, first_steps, refuse_a_loop
from tablejudge.audit.tables import WideValues
from tablejudge.audit.trials.breach import Breach, Subject, differ, first_difference
from tablejudge.core import Count, Data, Flag, Label, ListOf, MapOf, Name, Record
from tablejudge.core.faults import InvalidScenario, Place
from tablejudge.core.run.judge import viewers_of
from tablejudge.core.run.referee import Event
from tablejudge.core.run.replay import Run, opening_table, play, step_owner
from tablejudge.core.run.sight import sight
from tablejudge.core.schema.differences import differences
from tablejudge.core.schema.kinds import Kind, Secret
from tablejudge.core.schema.scenario import Scenario

_TWINS = 4  # for one viewer
_ON_PURPOSE = "If the rule does show it, give the same sentence as `others`."


class Leaf(NamedTuple):
    """One value. If it is declared a `secret`, that is the field at `field`, and `owner`'s."""

    place: Place
    kind: Kind
    secret: Secret | None = None
    field: Place = ()
    owner: str | None = None

    @property
    def step(self) -> int:
        """The step that makes it, or 0."""
        return int(self.place[1]) + 1 if self.place[0] == "steps" else 0


class Leak(NamedTuple):
    part: str
    advice: str
    rule: str = ""
    is_doubt: bool = False


def keeps_secrets(subject: Subject) -> Iterator[Breach]:
    scenario = subject.read()
    data = bare(scenario)
    for viewer in subject.sample([*viewers_of(scenario)], 1):
        subject.bites["viewer"] += 1
        for leaf in subject.sample([*_secrets(subject, data, viewer)] * 2, _TWINS):
            if twin := _twin(subject, data, leaf):
                try:
                    yield from _Pair(subject, data, twin, viewer, leaf).compare()
                except InvalidScenario as error:  # the other value makes no possible table
                    refuse_a_loop(error)


def _secrets(subject: Subject, data: Data, viewer: str) -> Iterator[Leaf]:
    game, scenario = subject.game, subject.read()
    table = opening_table(scenario)
    hidden = differences(game.setup, game.state(table, None), game.state(table, viewer))
    for leaf in _leaves(Leaf(("setup",), game.setup), data["setup"]):
        if leaf.secret:
            is_out = leaf.secret.is_out and leaf.secret.is_out(table, leaf.owner)
            if leaf.owner != viewer and not is_out:
                yield leaf
        elif any(leaf.place[1 : len(each.place) + 1] == each.place for each in hidden):
            yield leaf
    for number, (name, arguments) in enumerate(scenario.steps, 1):
        if step_owner(scenario, number) not in (None, viewer):
            step = game.step(name)
            rest = {key: value for key, value in arguments.items() if key != step.secret_of}
            yield from _leaves(Leaf(("steps", number - 1, name), step.arguments), rest)


def _leaves(at: Leaf, value: Any) -> Iterator[Leaf]:
    kind = at.kind
    if isinstance(kind, ListOf):
        for number, item in enumerate(value):
            yield from _leaves(at._replace(place=(*at.place, number), kind=kind.item), item)
    elif isinstance(kind, MapOf):
        for key, item in value.items():
            owner = at.owner if at.secret else key
            below = at._replace(place=(*at.place, key), kind=kind.value, owner=owner)
            yield from _leaves(below, item)
    elif isinstance(kind, Record) and isinstance(value, dict):
        for key, item in value.items():
            field = kind.fields[key]
            below = at._replace(place=(*at.place, key), kind=field.kind)
            if field.secret and not at.secret:
                below = below._replace(secret=field.secret, field=below.place)
            yield from _leaves(below, item)
    elif isinstance(kind, Record) and kind.shorthand:
        yield from _leaves(at._replace(kind=kind.fields[kind.shorthand].kind), value)
    elif isinstance(kind, Name | Label | Count | Flag):
        yield at


def _at(data: Any, place: Place) -> Any:
    for key in place:
        data = data[key]
    return data


def _twin(subject: Subject, data: Data, leaf: Leaf) -> Data | None:
    values, twin = WideValues(subject.dice, data["setup"]), deepcopy(data)
    others = (values.of(leaf.kind) for _ in range(8))
    if (other := next((o for o in others if o != _at(data, leaf.place)), None)) is None:
        return None
    _at(twin, leaf.place[:-1])[leaf.place[-1]] = other
    if leaf.secret and (shown_as := leaf.secret.shown_as):
        return twin if shown_as(_at(twin, leaf.field)) == shown_as(_at(data, leaf.field)) else None
    return twin


class _Pair:
    """Two scenarios that differ in one secret, as one viewer is shown them."""

    def __init__(self, subject: Subject, data: Data, twin: Data, viewer: str, leaf: Leaf) -> None:
        self.subject, self.sides, self.viewer, self.leaf = subject, (data, twin), viewer, leaf

    def compare(self) -> Iterator[Breach]:
        total = len(self.sides[0]["steps"])
        is_same = not differ(*self._sights(total))
        self.subject.bites["secret"] += 1
        # Only the first difference can be judged: from there on, the secret may be out.
        for count in () if is_same else range(self.leaf.step, total + 1):
            if differ(*(sights := self._sights(count))):
                yield from self._judge(count, *sights)
                return

    def _scenarios(self, count: int) -> list[Scenario]:
        return [self.subject.read(first_steps(side, count)) for side in self.sides]

    def _sights(self, count: int) -> list[Data]:
        return [sight(scenario, self.viewer) for scenario in self._scenarios(count)]

    def _judge(self, count: int, one: Data, other: Data) -> Iterator[Breach]:
        runs = [play(scenario, viewer=self.viewer) for scenario in self._scenarios(count)]
        secret = self.leaf.secret
        if secret and secret.is_out and any(secret.is_out(r.table, self.leaf.owner) for r in runs):
            return
        if any(run.stop for run in runs):
            leak = _in_a_stop(runs, one, other)
        elif one["trace"] != other["trace"]:
            leak = self._in_a_line(runs, count, is_in_state=one["state"] != other["state"])
        elif one["state"] != other["state"]:
            # Later on, or where nothing declares it, `state` itself is the word on what is out.
            is_due = (secret or self.leaf.step) and self._is_just_made(runs[0], count)
            leak = Leak("state", "`state` must hide it from other viewers.") if is_due else None
        else:
            leak = self._elsewhere(next(key for key in one if differ(one[key], other[key])), count)
        if leak:
            keys = ("trace", "verdict") if leak.part == "refusal" else (leak.part,)
            parts = [{key: side[key] for key in keys} for side in (one, other)]
            place, this, that = first_difference(parts[0], parts[1])
            name = ".".join(str(k + 1 if isinstance(k, int) else k) for k in self.leaf.place)
            text = f"{self.viewer} can tell `{name}` from the {leak.part}: `{place}` is {this}, "
            text += f"but {that} with another secret. {leak.advice}"
            shown, twin = (first_steps(side, count) for side in self.sides)
            cause = (leak.part, leak.rule)
            yield Breach("secret", cause, text, shown, twin, self.viewer, is_doubt=leak.is_doubt)

    def _elsewhere(self, part: str, count: int) -> Leak | None:
        if count > self.leaf.step:
            before, now = self._hiding_places(count - 1), self._hiding_places(count)
            if now != before and now.keys() <= before.keys():
                return None  # some of it has come out, with a detail that `state` lacks
        return Leak(part, "Neither the trace nor `state` shows it, so nothing else may.")

    def _in_a_line(self, runs: list[Run], count: int, *, is_in_state: bool) -> Leak | None:
        """A line to everybody may be a rule's way of showing it, which code cannot tell apart."""
        lines = self._first_unlike(runs)
        rule = lines[0].rules[0]
        if any(line.only == self.viewer or line.others == line.text for line in lines):
            return None  # it is shown on purpose
        if any(line.only for line in lines):
            return Leak("trace", "`others`, and the first rule, must not turn on it.", rule)
        told = Leak("trace", f"Say it with `only` and `others`. {_ON_PURPOSE}", rule)
        if self.leaf.step and self._is_just_made(runs[0], count):
            return told
        if is_in_state or not (places := self._hiding_places(count)):
            return None  # it has come out, or has left the table
        if count == 0:  # dealt, unless the line comes only as what is pending resolves
            laid_out = play(self._scenarios(0)[0], finish=False, viewer=self.viewer)
            if lines[0] in laid_out.referee.trace:
                return told
        elif count > self.leaf.step and places.keys() - self._hiding_places(count - 1).keys():
            return told  # drawn
        return Leak("trace", f"That is right only if {rule} shows it to everybody.", rule, True)

    def _first_unlike(self, runs: list[Run]) -> list[Event]:
        def shown(event: Event | None) -> object:
            seen = event and event.seen_by(self.viewer)
            return seen and (seen.step, seen.text, seen.rules)

        traces = ([*filter(shown, run.referee.trace)] for run in runs)
        pair = next(p for p in zip_longest(*traces) if shown(p[0]) != shown(p[1]))
        return [event for event in pair if event]

    def _is_just_made(self, run: Run, count: int) -> bool:
        """And the step has done no more, as the last sealed bid does when it opens them all."""
        lines = [event for event in run.referee.trace if event.step == count]
        goes_on = count > 0 and len(lines) > 1 and not lines[-1].only
        return count == self.leaf.step and not goes_on

    def _hiding_places(self, count: int) -> dict[Place, object]:
        """Where and how the two tables differ, for one who sees everything."""
        game = self.subject.game
        one, other = (game.state(play(each).table, None) for each in self._scenarios(count))
        return {d.place: (d.before, d.after) for d in differences(game.setup, one, other)}


def _in_a_stop(runs: list[Run], one: Data, other: Data) -> Leak | None:
    """That a step was stopped cannot be hidden. Why it was, and its options, can."""
    if not (told := next((run.stop for run in runs if run.stop and not run.holder), None)):
        return None
    advice = "Give the `Illegal` or the `choose` an `only`, or call `referee.glimpse`."
    if one["options"] != other["options"]:
        return Leak("options", advice, told.rules[0])
    is_told = (one["trace"], one["verdict"]) != (other["trace"], other["verdict"])
    return Leak("refusal", advice, told.rules[0]) if is_told else None
