"""All that an import will write. Nothing is written until the whole of it is known."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal

import yaml

from tablejudge.content.config import Config, fault_in_id, locate, read_config
from tablejudge.content.disk.files import TextFile, read_text
from tablejudge.content.disk.writer import write, writing
from tablejudge.content.entries.amendments import amended
from tablejudge.content.entries.cases import read_cases
from tablejudge.content.importers.manuscript import Manuscript, read_bytes, read_words
from tablejudge.content.library import load_library
from tablejudge.content.model import Problem, Refusal, Rulebook, invalid
from tablejudge.core import Game

RECORD = ".imported.json"  # hidden, so neither read as content nor published
# Whose words win where an editor and the source have both changed them. With none, nothing does.
Winner = Literal["", "source", "editor"]


@dataclass
class Plan:
    config: Config
    game: str
    book: Rulebook | None  # None for a game that the site does not list yet
    winner: Winner = ""
    files: dict[Path, tuple[bytes | None, bytes | None]] = field(default_factory=dict)
    report: list[str] = field(default_factory=list)
    remarks: list[Problem] = field(default_factory=list)
    clashes: list[Problem] = field(default_factory=list)

    @property
    def folder(self) -> Path:
        return self.config.docs / self.game

    def put(self, path: Path, content: str | bytes | None) -> None:
        """None removes the file."""
        old = read_bytes(path) if path.exists() else None
        new = content.encode() if isinstance(content, str) else content
        if new != old:
            self.files[path] = old, new

    def amend(self, file: TextFile, keys: Mapping[str, object], game: Game[Any]) -> None:
        """An entry's other keys stay letter for letter. Refuses a result that would not be read."""
        for key, value in keys.items():
            file = file._replace(text=amended(file.text, key, value))
        read_cases(file, {game.id: game})
        self.put(file.path, file.encode())

    def put_record(self, folder: Path, record: dict[str, Any]) -> None:
        self.put(folder / RECORD, json.dumps(record, ensure_ascii=False, indent=1) + "\n")

    def adopt(self, manuscript: Manuscript, title: str) -> None:
        """Its pictures and remarks, and the game itself if that is new."""
        self.remarks += sorted(manuscript.remarks, key=lambda remark: remark.line)
        for name, content in manuscript.images.items():
            if not (path := self.folder / name).exists():
                self.put(path, content)
        if not self.book:
            title = title or self.game.replace("-", " ").title()
            self._list_game(title)
            self.report.append(f"Added {title} to {self.config.file.name}.")

    def settle(self, base: object, ours: object, theirs: object, clash: Problem) -> bool:
        """Whether the source's version is to replace the site's."""
        if ours in (base, theirs):
            return True
        if theirs == base:
            return False
        self.clashes.append(clash)
        return self.winner == "source"

    def refuse_clashes(self) -> None:
        if self.clashes and not self.winner:
            advice = "Add --overwrite to take the file's words, or --keep-edits to keep the site's."
            raise Refusal(*self.clashes, invalid(self.folder, 1, "Nothing was imported.", advice))
        whose = "The file's" if self.winner == "source" else "The site's"
        self.remarks += (
            replace(each, severity="warning", message=f"{each.message} {whose} version stands.")
            for each in self.clashes
        )

    def carry_out(self) -> None:
        """The record goes last, so that running it again finishes an import that was cut short."""
        for path, (old, new) in sorted(self.files.items(), key=lambda item: item[0].name == RECORD):
            if new is not None:
                write(path, new, over=False if old is None else old)
            else:
                with writing(path):
                    path.unlink()

    def _list_game(self, title: str) -> None:
        """Adds to the text, so that every comment and all the layout stay."""
        file = read_text(self.config.games[-1].file)
        item = yaml.safe_dump(
            {"id": self.game, "title": title},
            default_flow_style=True,
            sort_keys=False,
            allow_unicode=True,
            width=1000,
        ).strip()
        games, text = _games_node(yaml.compose(file.text, yaml.SafeLoader)), file.text
        if games is None:
            cause = f"The game cannot be added here. Add {item} to `games`, and run this again."
            raise Refusal(invalid(*locate(self.config.file, ("plugins",)), cause))
        is_list = isinstance(games, yaml.SequenceNode)
        last = games.value[-1] if is_list else games
        while isinstance(last, yaml.MappingNode) and not last.flow_style:
            last = last.value[-1][1]
        start, end = games.start_mark.index, last.end_mark.index
        if not is_list:
            text = f"{text[:start]}[{text[start:end]}, {item}]{text[end:]}"
        elif text[start] == "[":
            text = f"{text[:end]}, {item}{text[end:]}"
        else:
            end = f"{text}\n".index("\n", end)
            indent = text[:start].rpartition("\n")[2] if text[start] == "-" else None
            dash = re.findall(r"(?m)^ *(?=- )", text[:end])[-1] if indent is None else indent
            text = f"{text[:end]}\n{dash}- {item}{text[end:]}"
        self.put(file.path, file._replace(text=text).encode())


def start_plan(config_file: Path, game: str, winner: Winner) -> Plan:
    config = read_config(config_file)
    if fault := fault_in_id(game):
        raise Refusal(invalid(config.file, 1, fault))
    library = load_library(
        config_file, only=lambda path: path.is_relative_to(config.scenarios / game)
    )
    book = library.rulebooks.get(game)
    blockers = [each for each in library.problems if library.stops_a_game(each)]
    if faults := book.unread if book else blockers:
        raise Refusal(*faults)
    return Plan(config, game, book, winner)


def read_record(folder: Path) -> dict[str, Any]:
    """What the last import wrote there, by which an editor's changes are told from the source's."""
    if not (path := folder / RECORD).exists():
        return {}
    try:
        return dict(json.loads(read_words(path)))
    except (TypeError, ValueError) as error:
        cause = "This record of the last import is damaged."
        line = getattr(error, "lineno", 1)
        raise Refusal(invalid(path, line, cause, "Restore it from git, or remove it.")) from None


def _games_node(node: yaml.Node | None, *path: str) -> yaml.Node | None:
    if path[-2:] == ("tablejudge", "games"):
        is_block_map = isinstance(node, yaml.MappingNode) and not node.flow_style
        return None if is_block_map else node
    found: list[yaml.Node | None] = []
    if isinstance(node, yaml.MappingNode):
        found = [_games_node(value, *path, str(key.value)) for key, value in node.value]
    elif isinstance(node, yaml.SequenceNode):
        found = [_games_node(item, *path) for item in node.value]
    return next(filter(None, found), None)
