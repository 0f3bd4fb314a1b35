"""`tablejudge coverage`."""

from __future__ import annotations

from argparse import Namespace

from tablejudge.audit.coverage import Progress, coverage, progress
from tablejudge.cli.console import say, say_json
from tablejudge.cli.inputs import note_faults, site_config, site_library
from tablejudge.cli.terminal import Table, say_table
from tablejudge.content.config import read_config
from tablejudge.content.model import Rulebook

# JSON keys and titles, in the order of `Coverage`.
_LISTS = {
    "no-entry": "Rules with no entry",
    "never-cited": "Rules that the engine never cites",
    "never-reached": "Rules that the engine can cite, but does in no scenario",
    "no-example": "Open questions with no example",
}


def run(arguments: Namespace) -> int:
    library, rulebooks = site_library(arguments.game)
    note_faults(library, rulebooks)
    config = read_config(site_config())
    languages = {
        game: {code: progress(library, config, game, code) for code in config.other_languages}
        for game in (rulebook.game.id for rulebook in rulebooks)
    }
    if arguments.json:
        say_json({r.game.id: _as_json(r, languages[r.game.id]) for r in rulebooks})
    else:
        for number, rulebook in enumerate(rulebooks):
            say("\n" * bool(number) + rulebook.game.title)
            _say_lists(rulebook)
            for code, done in languages[rulebook.game.id].items():
                _say_progress(code, done)
    return 0


def _as_json(rulebook: Rulebook, languages: dict[str, Progress]) -> dict[str, object]:
    lists: dict[str, object] = dict(zip(_LISTS, coverage(rulebook), strict=True))
    figures = {
        code: {name.replace("_", "-"): value for name, value in done._asdict().items()}
        for code, done in languages.items()
    }
    return lists | ({"languages": figures} if figures else {})


def _say_progress(code: str, done: Progress) -> None:
    say(
        f"  Translated into {code}: {done.translated:,} of {done.passages:,} passages, and "
        f"{done.sentences_translated:,} of the game's {done.sentences:,} names and sentences"
    )
    for context in done.outdated:
        say(f"    Out of date: {context}")


def _say_lists(rulebook: Rulebook) -> None:
    titles = {question.id: question.text for question in rulebook.game.questions}
    titles |= {rule.id: rule.name for rule in rulebook.rules.values()}
    lists = [*zip(_LISTS.values(), coverage(rulebook), strict=True)]
    for title, names in lists if rulebook.has_engine else lists[:1]:
        say(f"  {title}: {len(names) or 'none'}")
        width = max(map(len, names), default=0)
        if rows := [(name, titles[name]) for name in names]:
            say_table(Table(("Id", "Title"), rows, f"    {{:{width}}}  {{}}"))
