"""A site of any size: one real game, with made-up rules and its own scenarios over and over."""

from __future__ import annotations

import re
import shutil
from itertools import cycle
from pathlib import Path

import yaml

from support.browser import ROOT
from support.browser_engine import write_files
from tablejudge.content.model import Rulebook
from tablejudge.formats.writer import scenario_yaml

_SENTENCE = "When a player does what this rule describes, the table changes as it says. "


def write_large_site(
    folder: Path, book: Rulebook, size: int, *, per_page: int = 20, per_rule: int = 1
) -> str:
    """Adds `size` entries and their rules to the game's own. Gives a new page's address."""
    game = book.game.id
    shutil.copytree(ROOT / "docs" / game, folder / "docs" / game)
    shutil.copytree(ROOT / "docs/assets", folder / "docs/assets")
    files = {"mkdocs.yml": _config(game), "docs/index.md": "# A large site\n"}
    if (aids := folder / "docs" / game / "search.yaml").exists():  # less the game's own entries
        aids.write_text(re.sub(rf"(?m)^ +{game}/.*\n", "", aids.read_text("utf-8")), "utf-8")
    scenarios = cycle(entry.scenario for entry in book.entries.values() if entry.judgement)
    for number in range(size):
        chapter, rule = number // per_page, f"made.rule-{number // per_rule}"
        page = f"docs/{game}/made-{chapter}.md"
        files.setdefault(page, f"---\nchapter: {100 + chapter}\n---\n# Chapter {chapter}\n")
        if number % per_rule == 0:
            files[page] += (
                f"\n## Rule {number} {{#{rule} standing=editorial}}\n\n"
                f"{_SENTENCE * 3}See [[made.rule-{number // per_rule // 2}]].\n"
            )
        prose = {
            "question": f"What of case {number}?",
            "answer": _SENTENCE.strip(),
            "rules": [rule],
        }
        data = next(scenarios)._replace(entry=prose).to_json()
        files[f"scenarios/{game}/made-{chapter}/case-{number}.yaml"] = scenario_yaml(data)
    write_files(folder, files)
    return f"{game}/made-0/"


def _config(game: str) -> str:
    """This project's own theme and extensions, but for the one that makes its API reference."""
    text = (ROOT / "mkdocs.yml").read_text(encoding="utf-8")
    own = yaml.safe_load(text.replace("!ENV", ""))
    config = {key: own[key] for key in ("site_name", "theme", "markdown_extensions")}
    config["markdown_extensions"] = [
        e for e in own["markdown_extensions"] if "mkdocstrings" not in e
    ]
    return yaml.safe_dump(config | {"plugins": [{"tablejudge": {"games": [game]}}]})
