"""Plays, puts each scenario to every check, and shrinks one example of each mistake."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from tablejudge.audit.plays import Player, read, refuse_a_loop
from tablejudge.audit.shrinker import cut_down
from tablejudge.audit.trials import citations, elsewhere, legality, purity, running, secrecy
from tablejudge.audit.trials.breach import Breach, Check, Subject
from tablejudge.audit.trials.module_data import ModuleData
from tablejudge.content.code.callbacks import opening_problems
from tablejudge.content.code.crashes import Crash, Crashed, short
from tablejudge.content.config import Config
from tablejudge.content.disk.files import read_text
from tablejudge.content.entries.cases import read_file
from tablejudge.content.model import Problem, Refusal, Rulebook
from tablejudge.core import Data, Dice
from tablejudge.core.faults import InvalidScenario
from tablejudge.core.run.sight import plain
from tablejudge.core.schema.scenario import Scenario
from tablejudge.runtime.remote import Remote, Silence

# Valid cuts that are tried for one mistake, and for a doubt, of which a sound game has several.
_CUTS, _CUTS_OF_A_DOUBT = 400, 25


@dataclass
class Finding:
    """One mistake. `check` found it in `data`, with dice from `seed`."""

    breach: Breach
    data: Data | None
    check: Check | None = None
    seed: int = 0
    hits: int = 0

    @property
    def scenario(self) -> Data | None:
        return self.breach.scenario or self.data


@dataclass
class Trial:
    """The rulebook's game must be freshly imported: its module data is taken to be as written."""

    rulebook: Rulebook
    pythons: Sequence[Remote]
    browser: Remote | None = None
    config: Config | None = None  # of the site that holds its pictures
    findings: dict[object, Finding] = field(default_factory=dict)
    bites: Counter[str] = field(default_factory=Counter)
    starts: Counter[str] = field(default_factory=Counter)
    unread: list[Problem] = field(default_factory=list)
    silences: dict[str, str] = field(default_factory=dict)  # why a promise could not be checked
    scenarios: int = 0

    def __post_init__(self) -> None:
        self._kept = ModuleData(self.rulebook.module)
        # What fails in one stage would set off false alarms in the next.
        self._stages: list[list[Check]] = [
            [running.has_shape, partial(purity.repeats, kept=self._kept)],
            [purity.only_looks, self._in_other_processes],
            [
                running.runs,
                citations.cites_real_rules,
                citations.tells_each_change,
                legality.offers_are_legal,
                legality.options_are_legal,
                secrecy.keeps_secrets,
                self._in_the_browser,
            ],
        ]

    def run(
        self, entries: Iterable[Path], seed: int, plays: int, advance: Callable[[], None]
    ) -> None:
        game, dice, seen = self.rulebook.game, Dice(seed), set[str]()
        player = Player(game, self._entries(entries))
        blank = {"game": game.id, "setup": plain(game.blank), "steps": []}
        for breach in self._breaches(running.opens, Subject(self.rulebook, blank, dice)):
            self.note(Finding(breach, blank if breach.crash else None))
        for number in range(plays):
            advance()
            own = Dice(dice.below(2**64))
            self._kept.restore()
            try:
                scenarios = player.play(number, own, rulings=True)
            except (Exception, SystemExit) as error:
                if not (player.in_hand and self._try(player.in_hand, 0, of=Crash.of(error))):
                    self.note(Finding(_crash(error), player.in_hand))
                continue
            for data in scenarios:
                if (text := json.dumps(data)) not in seen:
                    seen.add(text)
                    self._try(data, own.below(2**64))
        self.starts = player.starts
        self._open_the_checker()
        for breach in citations.unknown_in_the_code(self.rulebook):
            self.findings.setdefault(_key(breach), Finding(breach, None))

    def _open_the_checker(self) -> None:
        # Play shows a crash better, with a scenario, so this is only for what play has missed.
        has_crashed = any(each.breach.promise == "runs" for each in self.findings.values())
        self._kept.restore()
        for problem in opening_problems(self.rulebook, self.config):
            if isinstance(problem, Crashed):
                if not has_crashed:
                    self._note_unplayed(problem.crash)
            elif problem.severity != "warning":
                said = str(replace(problem, file=short(problem.file)))
                self.note(Finding(Breach("runs", problem, said), None))

    def shrink(self, finding: Finding) -> None:
        check, cause = finding.check, _key(finding.breach)
        cuts = iter(range(_CUTS_OF_A_DOUBT if finding.breach.is_doubt else _CUTS))

        def still_shows(data: Data) -> Data | None:
            if check and self._is_read(data) and next(cuts, None) is not None:
                data = {"steps": []} | data
                subject = Subject(self.rulebook, data, Dice(finding.seed), is_thorough=True)
                for breach in self._breaches(check, subject):
                    if _key(breach) == cause:
                        finding.breach, finding.data = breach, data
                        return data
            return None

        if finding.data:
            cut_down(finding.data, still_shows)
        self._kept.restore()

    def _is_read(self, data: Data) -> bool:
        try:
            read(self.rulebook.game, data)
        except InvalidScenario:
            return False
        except Exception:  # it may be the crash that is being shrunk
            return True
        return True

    def _entries(self, files: Iterable[Path]) -> Iterator[Scenario]:
        game = self.rulebook.game
        for path in files:
            try:
                yield read_file(read_text(path), {game.id: game}, allow_prose=True)
            except Refusal as refusal:
                if isinstance(first := refusal.problems[0], Crashed):
                    self._note_unplayed(first.crash)
                self.unread.append(first)

    def _note_unplayed(self, crash: Crash) -> None:
        """It is no hit, as no scenario of the trial's shows it."""
        breach = Breach("runs", crash.cause, str(crash), crash=crash)
        self.findings.setdefault(_key(breach), Finding(breach, None))

    def _try(self, data: Data, seed: int, of: Crash | None = None) -> bool:
        """Whether it meets the crash `of`."""
        self.scenarios += 1
        found: dict[object, Finding] = {}
        for stage in self._stages:
            for check in stage:
                subject = Subject(self.rulebook, data, Dice(seed), bites=self.bites)
                for breach in self._breaches(check, subject):
                    found.setdefault(_key(breach), Finding(breach, data, check, seed))
            if found:
                break
        for finding in found.values():
            self.note(finding)
        return bool(of and ("runs", of.cause, False) in found)

    def note(self, finding: Finding) -> None:
        known = self.findings.get(key := _key(finding.breach))
        finding.hits = known.hits + 1 if known else 1
        if known and _size(known) <= _size(finding):
            known.hits = finding.hits
        else:
            self.findings[key] = finding

    def _breaches(self, check: Check, subject: Subject) -> Iterator[Breach]:
        self._kept.restore()
        try:
            yield from check(subject)
        except InvalidScenario as error:  # a cut that is no scenario, or one past a limit
            refuse_a_loop(error)
        except (Exception, SystemExit) as error:
            yield _crash(error)

    def _in_other_processes(self, subject: Subject) -> Iterator[Breach]:
        try:
            if "pure" not in self.silences:
                subject.read()
                yield from elsewhere.same_in_any_process(subject, self.pythons)
        except Silence as silence:
            self.silences["pure"] = f"Another Python gave no answer: {silence}"

    def _in_the_browser(self, subject: Subject) -> Iterator[Breach]:
        try:
            if self.browser and "browser" not in self.silences:
                yield from elsewhere.same_in_the_browser(subject, self.browser)
        except Silence as silence:
            self.silences["browser"] = str(silence)
            if silence.is_the_engines:
                yield Breach("browser", "silence", f"It resolves here. In the browser: {silence}")


def _key(breach: Breach) -> object:
    return breach.promise, breach.cause, breach.is_doubt


def _size(finding: Finding) -> tuple[bool, int]:
    return finding.check is None, len(json.dumps(finding.data))


def _crash(error: BaseException) -> Breach:
    crash = Crash.of(error)
    return Breach("runs", crash.cause, str(crash), crash=crash)
