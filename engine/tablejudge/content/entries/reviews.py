"""Whether the rules that an entry rests on still read as its `reviewed` record says."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import chain, islice, product
from pathlib import Path
from shlex import quote as in_shell

from tablejudge.content.model import Entry, Rule, Rulebook
from tablejudge.content.rules.citations import find_citations, with_names
from tablejudge.content.rules.errata import UNRECORDED_UNTIL
from tablejudge.content.rules.pages import wording_of
from tablejudge.core.names import listing

_MOST_SPELLINGS = 512  # of one rule's citations, taken together


def held_to_review(entry: Entry, rulebook: Rulebook) -> tuple[Entry, list[str]]:
    """The entry with what is stale or unreviewed in it, and warnings for its editor."""
    records = {
        rule.id: record
        for name, record in entry.scenario.entry.get("reviewed", {}).items()
        if (rule := rulebook.find(name))
    }
    reworded, corrected, in_part = list[str](), list[str](), list[str]()
    overlooked: list[Path] = []
    for rule in (rulebook.rules[name] for name in entry.rests_on if name in records):
        if records[rule.id] == rule.wording:
            continue
        words, _, errata = records[rule.id].partition("+")
        own_words, _, own_errata = rule.wording.partition("+")
        if words != own_words and not _once_read(words, rule, rule.text, rulebook):
            may_be_older = rule.opening != rule.text and entry.date <= UNRECORDED_UNTIL
            is_in_part = may_be_older and _once_read(words, rule, rule.opening, rulebook)
            (in_part if is_in_part else reworded).append(rule.id)
        # An erratum is the correction, and so is not put in doubt by it.
        if errata == own_errata or (entry.is_correction and rule.id in entry.rules):
            continue
        if not errata and all(erratum.is_older for erratum in rule.errata):
            overlooked += (erratum.file for erratum in rule.errata)
        else:
            corrected.append(rule.id)
    causes = {
        "Reworded since this entry was reviewed": reworded,
        "An erratum was added, changed or taken back since this entry was reviewed": corrected,
        "This entry's review does not cover the text under the subheadings of": in_part,
    }
    cause = " ".join(f"{words}: {listing(names)}." for words, names in causes.items() if names)
    # A file outside any site's scenarios has no id to go by, nor has one in a game's package.
    has_id = "/" in entry.id and not entry.file.is_relative_to(rulebook.code)
    name = in_shell(entry.id if has_id else str(entry.file))
    advice = f"Read the entry again, then run `tablejudge review {name}`."
    flagged = replace(
        entry,
        stale=tuple(name for name in entry.rests_on if name in reworded or name in corrected),
        unreviewed=tuple(name for name in entry.rests_on if name not in records or name in in_part),
        overlooks=tuple(overlooked),
    )
    return flagged, [f"{cause} {advice}"] if cause else []


def _once_read(record: str, rule: Rule, text: str, rulebook: Rulebook) -> bool:
    """Whether the record is of this text, with any of the ids that its citations have had."""
    cited = [citation.name for citation in find_citations(f"{rule.title}\n{text}")]
    ids = tuple(
        tuple(dict.fromkeys((name, found.id, *found.formerly)))
        if (found := rulebook.find(name))
        else (name,)
        for name in cited
    )
    return record in _wordings(f"{rule.title}\n{text}", ids, rule.is_printed)


@lru_cache(maxsize=1_000)
def _wordings(text: str, ids: tuple[tuple[str, ...], ...], is_printed: bool) -> frozenset[str]:
    return frozenset(
        wording_of(*with_names(text, names).split("\n", 1), is_printed=is_printed)
        for names in islice(_spellings(ids), _MOST_SPELLINGS)
    )


def _spellings(ids: tuple[tuple[str, ...], ...]) -> Iterator[tuple[str, ...]]:
    """The likeliest first: every citation renamed at once, one rule renamed, then any mixture."""
    depths = range(max(map(len, ids), default=1))
    together = (tuple(each[min(depth, len(each) - 1)] for each in ids) for depth in depths)
    alone = (
        tuple(name if name in each else each[0] for each in ids)
        for name in dict.fromkeys(chain(*ids))
    )
    return chain(together, alone, product(*ids))
