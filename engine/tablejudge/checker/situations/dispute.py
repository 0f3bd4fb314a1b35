"""A situation with a reader's answers, and the ordinary scenario that they make."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from types import MappingProxyType
from typing import Any, NamedTuple
from zlib import crc32

from tablejudge.checker.drafts import blank_draft
from tablejudge.checker.situations.cures import cures
from tablejudge.core import Data, Game, Interview, Situation, Staging
from tablejudge.core.faults import InvalidScenario
from tablejudge.core.links import APPENDIX, pack, unpack
from tablejudge.core.messages import phrase
from tablejudge.core.run.referee import NeedsChoice
from tablejudge.core.run.replay import play
from tablejudge.core.schema.scenario import Scenario, read_scenario
from tablejudge.core.situations import Answers, Prompt

WHOLE_TABLE = "…table"  # on the menu, in the place of a situation's id
CURES = "…cures"
_FOLLOW_UPS = 24
_AT_HAND = 2  # options that fit in the verdict's banner


class Dispute(NamedTuple):
    """With no `situation` it is the menu. It travels after the scenario in a link."""

    situation: str = ""
    answers: Answers = MappingProxyType({})

    @classmethod
    def in_link(cls, fragment: str) -> Dispute | None:
        """The scenario is whole without it, so one that is damaged is ignored."""
        try:
            match unpack(fragment.partition(APPENDIX)[2]):
                case {"situation": str(situation), "answers": dict(answers)}:
                    if all(isinstance(values, list) for values in answers.values()):
                        return cls(situation, {k: [*map(str, v)] for k, v in answers.items()})
        except InvalidScenario:
            pass
        return None

    @classmethod
    def in_form(cls, situation: str, fields: Iterable[tuple[str, str]]) -> Dispute:
        answers: dict[str, list[str]] = {}
        for name, value in fields:
            answers.setdefault(name, []).append(value)
        return cls(situation, answers)

    def link(self, draft: Data) -> str:
        appendix = pack({"situation": self.situation, "answers": {**self.answers}})
        return f"{pack(draft)}{APPENDIX}{appendix}"

    def answered(self, key: str, label: str) -> Dispute:
        """With a follow-up or a cure that was tapped beside the verdict."""
        return self._replace(answers={**self.answers, key: [label, *self.answers.get(key, ())]})


class Staged(NamedTuple):
    """`ask` holds what was asked, and `follow_ups` what the engine then asked."""

    dispute: Dispute
    draft: Data
    situation: Situation | None = None
    ask: Interview | None = None
    follow_ups: Interview | None = None

    @property
    def lack(self) -> str:
        """What has to be answered before there can be a verdict."""
        return next(lacks(self.ask.prompts), "") if self.ask else ""

    @property
    def follow_up(self) -> Prompt | None:
        """The engine's question that is still open."""
        return (
            next((p for p in self.follow_ups.prompts if p.lack), None) if self.follow_ups else None
        )

    @property
    def at_hand(self) -> Prompt | None:
        """That question, if the verdict's banner asks it. It joins the form once it is answered."""
        asked = self.follow_up
        return asked if asked and len(asked.options) == _AT_HAND and not self.lack else None


def lacks(prompts: Iterable[Prompt]) -> Iterator[str]:
    for prompt in prompts:
        yield from lacks(prompt.parts)
        if prompt.lack:
            yield prompt.lack


def stage(game: Game[Any], dispute: Dispute, kept: Data) -> Staged:
    """`kept` is the draft so far, whose readings and prose stay."""
    situation = next((s for s in game.situations if s.id == dispute.situation), None)
    if situation is None:
        return Staged(Dispute(), blank_draft(game, kept.get("edition")))
    ask, follow_ups = Interview(dispute.answers), Interview(dispute.answers)
    staging = situation.stage(ask)
    if any(lacks(ask.prompts)):
        staging = Staging(game.blank)  # so that not even its link has a verdict
    draft = {key: value for key, value in kept.items() if key not in ("steps", "expect")}
    draft |= {"setup": staging.setup, "steps": [*staging.steps]}
    try:
        scenario = read_scenario(draft, {game.id: game})
        draft = _followed_up(scenario, follow_ups, dispute.answers).to_json()
    except InvalidScenario:
        pass  # the hearing reports it
    used = Dispute(situation.id, ask.answers | follow_ups.answers)
    return Staged(used, draft, situation, ask, follow_ups)


def our_table(game: Game[Any], dispute: Dispute, edition: str = "") -> Data:
    """The draft that the whole table's form starts from."""
    ask = Interview(dispute.answers)
    setup = game.our_table(ask) if game.our_table else game.blank
    is_ours = ask.answers and not any(lacks(ask.prompts))
    return blank_draft(game, edition, setup if is_ours else None)


def _followed_up(scenario: Scenario, ask: Interview, answers: Answers) -> Scenario:
    """Each choice that the engine stops for is one more question, so it can be changed later."""
    taken: dict[str, str] = {}
    for _ in range(_FOLLOW_UPS):
        run = play(scenario)
        if isinstance(run.stop, NeedsChoice) and run.stopped_at:
            choices = dict(run.stop.choices)
            key = f"…{crc32(' '.join([run.stop.text, *sorted(choices)]).encode()):x}"
            key += "+" * sum(prompt.key.startswith(key) for prompt in ask.prompts)
            label = ask.one(key, run.stop.text, {label: label for label in choices})
            if ask.prompts[-1].lack:
                break
            steps = [*scenario.steps]
            name, arguments = steps[run.stopped_at - 1]
            steps[run.stopped_at - 1] = name, arguments | choices[label]
            data = scenario._replace(steps=tuple(steps)).to_json()
            scenario = read_scenario(data, {scenario.game.id: scenario.game})
            continue
        wanted = answers.get(CURES, ())
        offered = cures(scenario) if wanted else {}
        if not (label := next((label for label in offered if label in wanted), "")):
            break
        scenario, taken[label] = offered[label], label
    if taken:
        ask.some(CURES, phrase("You also changed this:"), taken)
    return scenario
