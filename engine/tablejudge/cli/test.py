"""`tablejudge test`."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack, closing
from pathlib import Path
from tempfile import mkdtemp
from textwrap import indent

from tablejudge.audit.new_entry import as_comment
from tablejudge.audit.trials.breach import Breach
from tablejudge.audit.trials.elsewhere import other_pythons
from tablejudge.audit.trials.trial import Finding, Trial
from tablejudge.audit.trials.verdicts import Verdict, unplayed, verdicts
from tablejudge.cli.console import Failure, complain, counted, frames_json, say, say_json
from tablejudge.cli.inputs import site_config, site_library
from tablejudge.cli.terminal import progress
from tablejudge.content.code.crashes import tally
from tablejudge.content.config import read_config
from tablejudge.content.disk.files import create, free_name
from tablejudge.content.library import packaged_entries, scenario_files
from tablejudge.content.model import Library, Refusal, Rulebook
from tablejudge.core import Data, listing
from tablejudge.formats.writer import scenario_yaml
from tablejudge.runtime.remote import Remote, under_node
from tablejudge.site.assets import AssetError, collect_assets

_SHOWN = 14  # lines of a scenario that are worth printing
_LABELS = {"broken": "BROKEN", "not-checked": "NOT CHECKED", "nothing-to-check": "nothing to check"}


def run(arguments: Namespace) -> int:
    # With no entry resolved, the game's module data is still as it was written.
    library, [rulebook] = site_library(arguments.game, entries=False)
    if not rulebook.has_engine:
        raise Failure(f"{rulebook.game.title} has no engine, so there is nothing to play.")
    if rulebook.unread:  # its rules would seem unknown
        raise Refusal(*rulebook.unread)
    with ExitStack() as stack:
        pythons = other_pythons(rulebook, arguments.seed)
        trial = Trial(rulebook, [stack.enter_context(closing(each)) for each in pythons])
        trial.config = read_config(site_config())
        if arguments.browser:
            with progress("Bundling for the browser"):
                trial.browser = _browser(library, rulebook, trial, stack)
        with progress("Playing", arguments.plays) as advance:
            trial.run(_entries(library, rulebook.game.id), arguments.seed, arguments.plays, advance)
        with progress("Shrinking", len(trial.findings)) as advance:
            for finding in trial.findings.values():
                trial.shrink(finding)
                advance()
    if trial.unread:
        left_out = counted(len(trial.unread), "entry", "entries")
        complain(f"{left_out} could not be read, so play did not start there: `tablejudge check`.")
    found = verdicts(trial, wants_browser=arguments.browser)
    failures = _written([each for verdict in found for each in verdict.findings], arguments.out)
    if arguments.json:
        say_json(_as_json(arguments, trial, found, failures))
    else:
        say("\n".join(_account(arguments, trial, found, failures)))
    statuses = {verdict.status for verdict in found}
    if any(finding.breach.crash for finding in trial.findings.values()):
        return 2
    return 1 if "broken" in statuses else 3 if "not-checked" in statuses else 0


def _entries(library: Library, game: str) -> Iterator[Path]:
    if (folder := library.scenarios / game).is_dir():
        yield from scenario_files(folder, [])
    packaged = packaged_entries(site_config())
    yield from (file for name, file in packaged.items() if name.startswith(f"{game}/"))


def _browser(library: Library, rulebook: Rulebook, trial: Trial, stack: ExitStack) -> Remote | None:
    try:
        assets = collect_assets(library.rulebooks.values())
        manifest = assets.engines[rulebook.game.id]
        return stack.enter_context(under_node(assets.files, assets.worker, manifest))
    except (Refusal, AssetError, OSError) as error:
        trial.silences["browser"] = " ".join(str(error).split())
        for problem in error.problems if isinstance(error, Refusal) else ():
            if problem.file.is_relative_to(rulebook.code):
                trial.note(Finding(Breach("browser", problem, str(problem)), None))
        return None


def _written(findings: list[Finding], folder: Path | None) -> list[Data]:
    """Each finding as JSON, once its scenario is in a file."""

    def write(name: str, data: Data | None, text: str) -> str | None:
        nonlocal folder
        if data is None:
            return None
        # Not among the entries, where it would stop the build.
        folder = folder or Path(mkdtemp(prefix="tablejudge-test-"))
        create(path := free_name(folder, name), as_comment(text) + _yaml(data))
        return str(path)

    failures = []
    for finding in findings:
        breach = finding.breach
        file = write(breach.promise, finding.scenario, breach.text)
        failures.append(
            {
                "promise": breach.promise,
                "message": breach.text,
                "doubt": breach.is_doubt,
                "hits": finding.hits,
                "scenario": finding.scenario,
                "file": file,
                "twin": write(f"{Path(file or '').stem} twin", breach.twin, breach.text),
                "viewer": breach.viewer,
                "frames": frames_json(breach.crash) if breach.crash else [],
            }
        )
    return failures


def _yaml(data: Data) -> str:
    keys = ("game", "edition", "rulings", "setup", "steps")
    return scenario_yaml({key: data[key] for key in keys if data.get(key) or key == "setup"})


def _account(
    arguments: Namespace, trial: Trial, found: list[Verdict], failures: list[Data]
) -> Iterator[str]:
    played = f"{counted(trial.scenarios, 'scenario')} from {counted(arguments.plays, 'play')}"
    yield f"{trial.rulebook.game.title}: {played}, seed {arguments.seed}."
    for verdict in found:
        label = _LABELS.get(verdict.status, verdict.status)
        yield f"  {verdict.title}: {label}. {verdict.note}".rstrip()
    if never := unplayed(trial):
        yield f"Never played: {listing(never)}. An entry that plays a step gives it a start."
    titles = {verdict.promise: verdict.title for verdict in found}
    for failure in sorted(failures, key=lambda each: each["doubt"]):
        lead = "To read" if failure["doubt"] else "Broken"
        yield f"\n{lead} ({titles[failure['promise']].lower()}): {failure['message']}"
        if not failure["file"]:
            continue
        viewer = ["--as", failure["viewer"]] if failure["viewer"] else []
        yield f"  {tally(failure['hits'], Path(failure['file']), *viewer)}"
        if failure["twin"]:
            yield f"  With the other secret: {failure['twin']}"
        if (text := _yaml(failure["scenario"])).count("\n") <= _SHOWN and not failure["doubt"]:
            yield indent(text.rstrip(), "    ")


def _as_json(
    arguments: Namespace, trial: Trial, found: list[Verdict], failures: list[Data]
) -> Data:
    return {
        "game": trial.rulebook.game.id,
        "seed": arguments.seed,
        "plays": arguments.plays,
        "scenarios": trial.scenarios,
        "starts": trial.starts,
        "never-played": unplayed(trial),
        "promises": {each.promise: {"status": each.status, "note": each.note} for each in found},
        "failures": [_without_doubt(each) for each in failures if not each["doubt"]],
        "doubts": [_without_doubt(each) for each in failures if each["doubt"]],
    }


def _without_doubt(failure: Data) -> Data:
    return {key: value for key, value in failure.items() if key != "doubt"}
