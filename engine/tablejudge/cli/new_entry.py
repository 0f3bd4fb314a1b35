"""`tablejudge new entry`."""

from __future__ import annotations

import os
import re
from argparse import Namespace
from collections.abc import Iterable
from datetime import date
from pathlib import Path
from textwrap import shorten
from typing import NamedTuple

from tablejudge.audit.enquiry import Enquiry, is_share_link, read_enquiry
from tablejudge.audit.lookup import Lookup, anchor_of, is_link
from tablejudge.audit.new_entry import as_comment, entry_text
from tablejudge.audit.placing import new_path
from tablejudge.audit.upkeep import review_record
from tablejudge.checker.html.sentences import headline_rules
from tablejudge.cli.console import Failure, complain, report_problems, say
from tablejudge.cli.inputs import from_here, game_named, path_of, standard_input
from tablejudge.cli.terminal import progress
from tablejudge.content.code.engines import Games
from tablejudge.content.config import find_config
from tablejudge.content.disk.files import TextFile, create, read_text
from tablejudge.content.editions.claims import edition_in_link, one_record
from tablejudge.content.entries.cases import SUFFIXES, read_case
from tablejudge.content.entries.entry import UNANSWERED, read_entry
from tablejudge.content.library import load_library
from tablejudge.content.model import Library, Problem, Refusal, Rulebook
from tablejudge.core.faults import InvalidScenario
from tablejudge.core.links import unpack
from tablejudge.core.names import quote
from tablejudge.core.outcome import Outcome
from tablejudge.core.run.judge import judge
from tablejudge.core.schema.kinds import Data
from tablejudge.core.schema.scenario import CLAIMS, Scenario, read_scenario

_ABOUT = ("question", "rules", "topic", "spoiler")
_FROM_LINK = (*_ABOUT, "answer", "kind", "standing", "source", "date")
_LONGEST = 1_000  # of a question


class _Start(NamedTuple):
    """What a link gives the new entry."""

    scenario: Scenario
    outcome: Outcome | None = None
    note: str = ""  # for the editor


def run(arguments: Namespace) -> int:
    games = Games(Path())
    report_problems(games.problems)
    enquiry = _enquiry(arguments.link)
    with progress("Reading the site"):
        config = find_config(Path())
        library = load_library(config, only=lambda path: False) if config else None
        lookup = Lookup(library.scenarios) if library else None
        scenario, outcome, note = _start(enquiry, arguments, games, library, lookup)
        game, entry = scenario.game.id, _entry(arguments, enquiry, scenario, outcome)
        question = entry.get("question", "")
        twins = (
            {name: lookup.files[name] for name in lookup.asking(game, question)}
            if lookup and question
            else {}
        )
    rulebook = library.rulebooks.get(game) if library else None
    entry |= _claims_and_record(scenario, outcome, entry, games, rulebook)
    text = _comment(enquiry, question, note) + entry_text(scenario, outcome, entry)
    if arguments.file == "-":
        say(text.rstrip())
    else:
        typed = arguments.file or ""
        path = new_path(str(path_of(typed)) if "://" in typed else typed, question, game, library)
        create(path, text)
        todo = " It is a draft: add what it lacks, then remove `status`." * ("status" in entry)
        say(f"Wrote {path}.{todo}" + (f"\nThe engine says: {outcome.summary}" if outcome else ""))
        if library and not path.resolve().is_relative_to(library.scenarios.resolve()):
            complain(f"warning: The site will not show it until it is under scenarios/{game}/.")
    if note:
        complain(note)
    for name, file in twins.items():
        complain(f"warning: This question is already published, as {name}: {from_here(file)}")
    return 0


def _enquiry(typed: str) -> Enquiry:
    if typed == "-":
        text = standard_input().text
    elif os.path.lexists(typed) and not typed.lower().endswith(SUFFIXES):
        text = read_text(Path(typed)).text
    else:
        text = typed
    return Enquiry("", text.strip(), "") if len(text.split()) < 2 else read_enquiry(text)


def _start(
    enquiry: Enquiry,
    arguments: Namespace,
    games: Games,
    library: Library | None,
    lookup: Lookup | None,
) -> _Start:
    """A reader's question is kept even if its link is of no use."""
    link, fault = enquiry.link, ""
    if is_share_link(link):
        try:
            scenario = read_scenario(unpack(link), games, with_expect=False)
            return _Start(scenario, judge(scenario).outcome)
        except InvalidScenario as error:
            fault = str(error)
    elif link and lookup and len(found := lookup.find(link)) == 1:
        edition = edition_in_link(link, games[found[0].partition("/")[0]])
        case = read_case(read_text(lookup.files[found[0]]), games, edition)
        kept = {k: v for k, v in case.scenario.entry.items() if k in _ABOUT}
        note = (
            f"The link is to {found[0]}. To correct that answer, edit {from_here(case.file.path)}"
        )
        outcome = case.judgement.outcome if case.judgement else None
        return _Start(case.scenario._replace(entry=kept), outcome, note)
    books = library.rulebooks if library else {}
    # A rule's link has its game in the address. So has one to any page of a game.
    named = [part for part in re.split("[/#]", link) if part in (books or games)][-1:]
    edition = edition_in_link(link, games[named[0]]) if named else ""
    rule = books[named[0]].in_edition(edition).find(anchor_of(link)) if named and books else None
    if link and not fault and not rule:
        fault = "This link holds no scenario, and leads to no entry or rule of this site."
        fault = fault if is_link(link) else f"{quote(link)} is no link, file or entry's id."
    if not enquiry.question and (fault or not arguments.question):
        raise Failure(fault or "This holds no question. Give one with --question.")
    game = _game(arguments, named, books, games)
    prose = Scenario(games[game], None, (), {}, {"rules": [rule.id]} if rule else {}, {}, {})
    prose = prose._replace(edition=edition if [game] == named else "")
    return _Start(prose, None, fault and f"warning: The link is left out. {fault}")


def _game(arguments: Namespace, named: list[str], books: dict[str, Rulebook], games: Games) -> str:
    if arguments.game:
        return game_named(arguments.game, books or games)
    in_file = [part for part in Path(arguments.file or "").parts if part in books][-1:]
    ruled = [name for name, book in books.items() if _has_all(book, arguments.rule or ())]
    for fitting in (named, in_file, ruled, [*books]):
        if len(fitting) == 1:
            return fitting[0]
    choices = ", ".join(books or games)
    raise Failure(f"No link says which game this is about. Add --game, and one of: {choices}.")


def _has_all(first: Rulebook, rules: Iterable[str]) -> bool:
    return any(all(map(book.find, rules)) for book in first.editions)


def _entry(
    arguments: Namespace, enquiry: Enquiry, scenario: Scenario, outcome: Outcome | None
) -> Data:
    """Anyone can write a link, so an answer that comes in one makes only a draft."""
    keys = _ABOUT if arguments.answer else _FROM_LINK
    sent = {key: value for key, value in scenario.entry.items() if key in keys}
    if "answer" in sent:  # it may bring no HTML, attributes or images
        sent["answer"] = re.sub(r"[<{]|!(?=\[)", lambda sign: f"&#{ord(sign[0])};", sent["answer"])
    asked = shorten(enquiry.question, _LONGEST, placeholder=" …")
    question = arguments.question or asked or sent.get("question")
    deciding = [*headline_rules(outcome)][:1] if outcome else []
    entry = {
        "question": question,
        "answer": arguments.answer or (None if outcome else UNANSWERED),
        "rules": arguments.rule or sent.get("rules") or deciding,
        "standing": arguments.standing,
        "source": arguments.source,
        "date": sent.get("date") or date.today().isoformat(),
        "status": None if question and arguments.answer else "draft",
    }
    return sent | {key: value for key, value in entry.items() if value}


def _comment(enquiry: Enquiry, question: str, note: str) -> str:
    """Whatever the reader sent that the entry does not hold."""
    parts = ("" if enquiry.question == question else enquiry.question, enquiry.details)
    sent = "\n".join(filter(None, (*parts, enquiry.link if note and enquiry.question else "")))
    return as_comment(f"The reader wrote:\n{sent}") if sent else ""


def _claims_and_record(
    scenario: Scenario, outcome: Outcome | None, entry: Data, games: Games, first: Rulebook | None
) -> Data:
    """It claims its link's edition, and each later one that has its rules and its outcome."""
    ids = [edition.id for edition in scenario.game.editions] or [""]
    records: dict[str, dict[str, str]] = {}
    faults: list[str] = []
    own = scenario.edition or ids[0]
    for name in ids[ids.index(own) :]:
        book = first.in_edition(name) if first else None
        text = entry_text(scenario, outcome, entry | ({CLAIMS: [name]} if name else {}))
        problems: list[Problem] = []
        try:
            case = read_case(TextFile(Path("the new entry"), text), games, name)
        except Refusal:
            if name == own:
                raise
            continue
        read = read_entry("", case, book, problems)
        if not (found := [each.message for each in problems if each.severity != "warning"]):
            records[name] = review_record(read, book) if book else {}
        elif name == own:
            faults = found
    # Only a table says which edition it is of: prose goes wherever its rules are.
    if faults and (outcome or not records):
        raise Failure(" ".join(faults))
    keys = {CLAIMS: [*records] if [*records] != ids else None, "reviewed": one_record(records)}
    return {key: value for key, value in keys.items() if value}
