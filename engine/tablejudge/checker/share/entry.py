"""A scenario as an FAQ entry's file: its name, its review record, and whether it has a twin."""

from __future__ import annotations

import json
import re
import unicodedata
from contextlib import suppress

from tablejudge.checker.edits import Refused
from tablejudge.checker.game_index import GameIndex
from tablejudge.checker.hearing import Hearing
from tablejudge.checker.html.sentences import headline_rules
from tablejudge.core.faults import InvalidScenario
from tablejudge.core.messages import t
from tablejudge.core.outcome import Outcome
from tablejudge.core.run.expectation import expectation
from tablejudge.core.schema.kinds import Data
from tablejudge.core.schema.scenario import read_scenario
from tablejudge.formats.writer import scenario_yaml

_SLUG_LENGTH = 60
_CITED = re.compile(r"\[\[([^][|\\\n]+)")
# A browser numbers a second download, and a text editor may add a suffix of its own.
_SAVED_AS = re.compile(r"(?is)(.*?)(?: ?\(\d+\))?(\.ya?ml|\.json)?(?:\.txt)?")


def entry_file(
    case: Hearing, site: GameIndex, kept: str | None, today: str | None, *, is_plain: bool = False
) -> Data:
    """The file's `name` and `text`, with `expect` filled in from the outcome.

    `kept` is the file that the scenario came from, as `kept_name` gives it. If that is one of
    the site's, `replaces` is its path in the scenarios folder.
    """
    if case.scenario is None or case.judgement is None:
        raise Refused(t("This scenario has no outcome to save. Mend it first."))
    entry, outcome = case.scenario.entry, case.judgement.outcome
    is_entry = "question" in entry or "answer" in entry
    if not is_entry and not is_plain:
        raise Refused(
            t("Type the question and its answer first: without them, this is no FAQ entry.")
        )
    if is_entry and not (
        "answer" in entry and ("question" in entry or entry.get("kind") == "note")
    ):
        raise Refused(t("An FAQ entry needs both a question and an answer."))
    scenario = case.scenario
    with suppress(InvalidScenario):  # with any `expect` that it came with
        scenario = read_scenario(case.draft, {case.game.id: case.game})
    data = case.scenario.to_json() | {"expect": expectation(scenario, outcome)}
    replaced = site.entry_at(kept)
    if is_entry:
        if replaced:  # it would narrow an entry that holds in every edition
            data.pop("edition", None)
        if not (entry.get("rules") or entry.get("topic") or replaced):
            data["rules"] = [*headline_rules(outcome)[:1]]
            if not data["rules"]:
                raise Refused(t("Choose a rule for this entry to be shown under."))
        if today and not (replaced or "reviewed" in entry):
            data.setdefault("date", today)
        if record := _review(data, outcome, site):
            data["reviewed"] = record
    elif replaced:  # a bare scenario must not be saved over an answer
        kept = replaced = None
    name = (kept or f"{_slug(entry.get('question', '')) or 'scenario'}.yaml").rpartition("/")[2]
    is_json = name.lower().endswith(".json")
    text = json.dumps(data, ensure_ascii=False, indent=2) + "\n" if is_json else scenario_yaml(data)
    file: Data = {"name": name, "text": text}
    if replaced:
        file["replaces"] = kept
    if twin_of(case, site, kept):
        file["warning"] = t("This question is already published, and would be shown twice.")
    return file


def kept_name(site: GameIndex, name: str, question: object) -> str | None:
    """A browser tells a file's name and not its folder, which a namesake on the site supplies.

    A path starts with a slash only if it is that of one of the site's entries.
    """
    parts = _SAVED_AS.fullmatch(name)
    if not (parts and parts[1]):
        return None
    name = parts[1] + (parts[2] or ".yaml")
    namesakes = [entry for entry in site.filed if site.path(entry).endswith(f"/{name}")]
    if len(namesakes) > 1:
        namesakes = [entry for entry in namesakes if _gist(entry["question"]) == _gist(question)]
    return site.path(namesakes[0]) if namesakes and question else name


def twin_of(case: Hearing, site: GameIndex, kept: str | None) -> Data | None:
    """Another published entry that asks the same question."""
    gist = _gist(case.draft.get("question"))
    twins = (e for e in site.entries if _gist(e["question"]) == gist and site.path(e) != kept)
    return next(twins, None) if gist else None


def _review(data: Data, outcome: Outcome, site: GameIndex) -> dict[str, str]:
    """What `tablejudge review` records, but that saving again clears no flag unread."""
    names = (
        *data.get("rules", ()),
        *outcome.cites,
        *(effect.rule for effect in outcome.unmodelled),
        *_CITED.findall(data["answer"]),
    )
    earlier = {site.rule_id(name): wording for name, wording in data.get("reviewed", {}).items()}
    rules = sorted({*filter(None, map(site.rule_id, names))})
    return {rule: earlier.get(rule) or site.links.rules[rule]["wording"] for rule in rules}


def _gist(question: object) -> list[str]:
    text = unicodedata.normalize("NFKC", question) if isinstance(question, str) else ""
    return re.findall(r"\w+", text.casefold())


def _slug(question: str) -> str:
    letters = unicodedata.normalize("NFKD", question).encode("ascii", "ignore").decode()
    slug = "-".join(re.findall("[a-z0-9]+", letters.lower().replace("'", "")))
    return slug if len(slug) <= _SLUG_LENGTH else slug[:_SLUG_LENGTH].rsplit("-", 1)[0]
