"""The line with which a rule or an answer says that another edition has it otherwise."""

from __future__ import annotations

from tablejudge.checker.html.markup import Content, Html, sentence, sentences, tag
from tablejudge.content.model import Entry, Rule
from tablejudge.site.catalogue import Catalogue
from tablejudge.site.editions.picker import ways_to
from tablejudge.site.pages.blocks import separated
from tablejudge.site.pages.place import Place


def rewording(here: Catalogue, rule: Rule) -> list[Catalogue]:
    return [
        other
        for other in here.others
        if any(rule.id == new.id for _, new in here.compared_with(other).reworded)
    ]


def answering_otherwise(here: Catalogue, entry: Entry) -> list[Catalogue]:
    """Other words for the same outcome must not read as the opposite answer."""
    return [
        other
        for other in here.others
        if any(each.entry.id == entry.id for each in here.compared_with(other).rulings)
        or (not entry.judgement and _is_reworded(here, other, entry))
    ]


def _is_reworded(here: Catalogue, other: Catalogue, entry: Entry) -> bool:
    return entry.id in other.shown and other.shown[entry.id].answer != here.shown[entry.id].answer


def rule_differs(place: Place, rule: Rule) -> str:
    here = place.catalogue
    lacking = [other for other in here.others if rule.id not in other.rules]
    reworded = rewording(here, rule)
    said: list[Html] = []
    if reworded:
        said.append(
            sentences(
                "This rule is different in edition {editions}.",
                "This rule is different in editions {editions}.",
                len(reworded),
                editions=ways_to(place, rule.id, reworded),
            )
        )
    if lacking:
        said.append(
            sentences(
                "This rule is not in edition {editions}.",
                "This rule is not in editions {editions}.",
                len(lacking),
                editions=ways_to(place, rule.id, lacking),
            )
        )
    return tag("p.differs", separated(said, " ")) if said else ""


def entry_differs(place: Place, entry: Entry) -> Content:
    here = place.catalogue
    changed = answering_otherwise(here, entry)
    others = [other for other in here.others if other not in changed]
    reworded = [other for other in others if _is_reworded(here, other, entry)]
    lacking = [other for other in others if entry.id not in other.shown]
    said: list[Html] = []
    if changed:
        said.append(
            sentences(
                "The answer is different in edition {editions}.",
                "The answer is different in editions {editions}.",
                len(changed),
                editions=ways_to(place, entry.id, changed),
            )
        )
    if reworded:
        said.append(
            sentences(
                "Edition {editions} explains this differently.",
                "Editions {editions} explain this differently.",
                len(reworded),
                editions=ways_to(place, entry.id, reworded),
            )
        )
    if lacking:
        said.append(
            sentences(
                "This answer is not given for edition {editions}.",
                "This answer is not given for editions {editions}.",
                len(lacking),
                editions=ways_to(place, entry.id, lacking),
            )
        )
    return tag("p.differs", separated(said, " ")) if said else None


def without_script(place: Place, name: str) -> Html:
    """A page cannot know its own anchor without a script, so each rule and entry has a picker."""
    if not place.catalogue.others:
        return Html()
    ways = ways_to(place, name, place.catalogue.others)
    said = sentence("In another edition: {editions}", editions=ways)
    return tag("noscript", tag("span.quiet", said))
