"""`tablejudge upgrade`."""

from __future__ import annotations

import os
from argparse import Namespace
from functools import cached_property
from pathlib import Path
from tempfile import gettempdir, mkdtemp

from tablejudge.audit.upgrade import carried_reviews, foreign_files
from tablejudge.cli.console import counted, exit_status, report_problems, say
from tablejudge.cli.inputs import from_here, paths_or_site
from tablejudge.content.disk.conversion import WESTERN, Converted, convert
from tablejudge.content.disk.files import rewrite
from tablejudge.content.disk.writer import write, writing
from tablejudge.content.languages.po_files import in_utf8
from tablejudge.content.model import Problem, Refusal, invalid
from tablejudge.formats.faults import Malformed

_LINES = 3  # shown of each file
_WIDTH = 90


class _Originals:
    """Copies of what is replaced, outside the site, so that a wrong encoding can be taken back."""

    def __init__(self, paths: list[Path]) -> None:
        self.top = Path(os.path.commonpath([Path.cwd(), *(path.resolve() for path in paths)]))

    @cached_property
    def folder(self) -> Path:
        with writing(Path(gettempdir())):
            return Path(mkdtemp(prefix="tablejudge-originals-"))

    def keep(self, path: Path) -> None:
        real = path.resolve()
        top = self.top if real.is_relative_to(self.top) else real.anchor
        if not (copy := self.folder / real.relative_to(top)).exists():
            write(copy, real.read_bytes())


def run(arguments: Namespace) -> int:
    paths = paths_or_site(arguments.paths)
    is_trial = arguments.dry_run or not arguments.encoding
    problems: list[Problem] = []
    originals, found, done = _Originals(paths), 0, 0
    for file, raw in foreign_files(paths, problems):
        found += 1
        path = from_here(file)
        try:
            new = convert(raw, arguments.encoding or WESTERN)
            if not is_trial:
                _replace(path, raw, new, originals)
                done += 1
        except Malformed as error:
            problems += (invalid(path, *fault) for fault in error.faults)
        except Refusal as refusal:
            problems += refusal.problems
        else:
            say(f"{path}: {'would be ' * is_trial}converted from {new.encoding}")
            _show(new.text)
    report_problems(problems)
    if not found:
        say("No file needs converting.")
    elif is_trial:
        say(
            f"{counted(found, 'file')} must be converted to UTF-8. Nothing was changed.\n"
            "If the letters above are right, run: "
            f"tablejudge upgrade --encoding {arguments.encoding or WESTERN}\n"
            "If not, try another, as in: tablejudge upgrade --dry-run --encoding windows-1251"
        )
    else:
        left = f", {found - done} left unchanged" if done < found else ""
        say(f"{counted(done, 'file')} converted to UTF-8{left}.")
    if done:
        say(
            "If any letter above is wrong, so was the encoding: copy the originals back, and name "
            f"another. They are in {originals.folder}"
        )
    return exit_status(problems) or int(bool(found) and not arguments.encoding)


def _replace(path: Path, raw: bytes, new: Converted, originals: _Originals) -> None:
    originals.keep(path)
    # Records first: once the page is converted, a second run could no longer work them out.
    for entry, text in carried_reviews(path, raw, new):
        if text != entry.text:
            originals.keep(entry.path)
            rewrite(entry, text)
            say(f"{from_here(entry.path)}: review record carried over")
    content = in_utf8(new.content.decode()).encode() if path.suffix == ".po" else new.content
    write(path, content, over=raw)


def _show(text: str) -> None:
    """The lines with the most letters that depend on the encoding."""
    lines = [line.strip() for line in text.split("\n")]
    odd = [[at for at, letter in enumerate(line) if not letter.isascii()] for line in lines]
    telling = sorted(range(len(lines)), key=lambda n: -len({lines[n][at] for at in odd[n]}))
    for n in sorted(n for n in telling[:_LINES] if odd[n]) or [0]:
        start = max(0, min(odd[n][0] - 20, len(lines[n]) - _WIDTH)) if odd[n] else 0
        say(f"  {n + 1}: {lines[n][start : start + _WIDTH]}")
