"""How each promise came out. One that had nothing to bite on is never called kept."""

from __future__ import annotations

from typing import Literal, NamedTuple

from tablejudge.audit.trials.trial import Finding, Trial

Status = Literal["kept", "broken", "not-checked", "nothing-to-check", "skipped"]
# Each promise's title, what it counts, and the words for that.
_PROMISES = {
    "runs": ("No crash", "scenario", "Scenarios drawn"),
    "pure": ("Pure", "process", "Scenarios repeated, here and in other processes"),
    "cited": ("Cited", "step", "Steps followed"),
    "legal": ("Every offer legal", "offer", "Offers taken"),
    "secret": ("No secret leaked", "secret", "Secrets changed"),
    "browser": ("The same in the browser", "reply", "Answers compared under Pyodide"),
}


class Verdict(NamedTuple):
    promise: str
    title: str
    status: Status
    note: str
    findings: list[Finding]


def verdicts(trial: Trial, *, wants_browser: bool) -> list[Verdict]:
    found = []
    for promise, (title, _, _) in _PROMISES.items():
        own = [each for each in trial.findings.values() if each.breach.promise == promise]
        if any(not each.breach.is_doubt for each in own):
            status: tuple[Status, str] = "broken", ""
        elif promise == "browser" and not wants_browser:
            status = "skipped", ""
        else:
            status = _unbroken(trial, promise)
        found.append(Verdict(promise, title, *status, own))
    return found


def unplayed(trial: Trial) -> list[str]:
    """The steps that never took effect, if others did."""
    names = [step.name for step in trial.rulebook.game.steps]
    return [name for name in names if trial.bites["step"] and not trial.bites[f"step {name}"]]


def _unbroken(trial: Trial, promise: str) -> tuple[Status, str]:
    _, noun, words = _PROMISES[promise]
    bites = trial.bites
    if promise in trial.silences:
        return "not-checked", trial.silences[promise]
    if promise == "secret" and not trial.rulebook.game.viewers:
        return "nothing-to-check", "The game has no `viewers`."
    if not bites["step"] or (not bites[noun] and not bites["scenario"]):
        if trial.findings:
            return "not-checked", "Mend what is broken first."
        if not trial.scenarios:
            return "not-checked", "No table could be laid out, not even `blank`."
        return "not-checked", "No step was ever played: none on offer or made at random was legal."
    if bites[noun]:
        return "kept", f"{words}: {bites[noun]:,}."
    if promise == "legal":
        return "nothing-to-check", "No step or choice was ever offered."
    if promise == "secret":
        return "nothing-to-check", "No step had `secret_of`, and `state` hid no part of `setup`."
    return "not-checked", "Mend what is broken first."
