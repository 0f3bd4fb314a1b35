"""The line with which a rule or an answer says that another edition has it otherwise."""

from __future__ import annotations

from tablejudge.checker.html.markup import Content, Html, sentence, sentences, tag
from tablejudge.content.model import Entry, Rule
from tablejudge.site.catalogue import Catalogue
from tablejudge.site.editions.picker import ways_to
from tablejudge.site.pages.blocks import separated
from tablejudge.site.pages.place import Place


def rule_differs(place: Place, rule: Rule) -> str:
    here = place.catalogue
    lacking = [other for other in here.others if rule.id not in other.rules]
    reworded = [
        other
        for other in here.others
        if any(rule.id == new.id for _, new in here.compared_with(other).reworded)
    ]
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
    """Other words for the same outcome must not read as the opposite answer."""
    here = place.catalogue
    changed: list[Catalogue] = []
    reworded: list[Catalogue] = []
    for other in here.others:
        theirs = other.shown.get(entry.id)
        if any(each.entry.id == entry.id for each in here.compared_with(other).rulings):
            changed.append(other)
        elif theirs and theirs.answer != here.shown[entry.id].answer:
            (reworded if entry.judgement else changed).append(other)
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
    return tag("p.differs", separated(said, " ")) if said else None


def without_script(place: Place, name: str) -> Html:
    """A page cannot know its own anchor without a script, so each rule and entry has a picker."""
    if not place.catalogue.others:
        return Html()
    ways = ways_to(place, name, place.catalogue.others)
    said = sentence("In another edition: {editions}", editions=ways)
    return tag("noscript", tag("span.quiet", said))
