"""The points on which a game's text is silent, and how this site reads each."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator

from tablejudge.checker.html.contrast import contrast, key_words, reading_gives
from tablejudge.checker.html.markup import Content, Html, listed, sentence, tag
from tablejudge.checker.html.sentences import reading_in_force
from tablejudge.content.model import Entry, Rule
from tablejudge.core.messages import phrase, t, tn, translated
from tablejudge.core.questions import OpenQuestion
from tablejudge.site.catalogue import Catalogue
from tablejudge.site.languages.notices import title_lang
from tablejudge.site.pages.blocks import document, heading, page_title
from tablejudge.site.pages.place import Place, copy_link
from tablejudge.site.prose import plain_text

_INTRO = phrase(
    "Here the game's text is silent, or can be read in more than one way. Each default is this "
    "site's reading, not the publisher's. Open a question for the other readings and an example."
)


def open_questions(place: Place) -> str:
    catalogue = place.catalogue
    by_page: dict[str, list[OpenQuestion]] = defaultdict(list)
    for question in catalogue.questions:
        rules = _rules(catalogue, question)
        by_page[rules[0].page if rules else ""].append(question)
    blocks = [
        page_title(t("Open questions in {game}", game=catalogue.game.title)),
        translated(_INTRO) if by_page else t("This game has no open questions."),
    ]
    titles = {page.path: page.title for page in catalogue.book.pages}
    for path, title in (titles | {"": t("Other points")}).items():
        if questions := by_page.get(path):
            # No question's id holds a colon.
            anchor = (
                re.sub(r"\W+", "-", path.removeprefix(f"{catalogue.folder}/").removesuffix(".md"))
                or "other"
            )
            lang = title_lang(catalogue.book.marks, title)
            blocks.append(heading(2, plain_text(title), f"in:{anchor}", lang))
            blocks += [_point(place, question) for question in questions]
    if settled := listed("ul", _settled(catalogue)):
        blocks += [
            heading(2, t("Settled in this edition"), "in::settled"),
            tag("div.points", settled),
        ]
    return document(*blocks, place.index_mark())


def _settled(catalogue: Catalogue) -> Iterator[Html]:
    for question in catalogue.game.questions:
        if reading := catalogue.settled(question):
            yield tag("p", tag("b", question.text), " ", question.readings[reading], id=question.id)


def open_points(place: Place, rule: Rule) -> list[Html]:
    """Links from a rule to the open questions about it."""
    catalogue = place.catalogue
    return [
        tag("a", question.text, href=place.href(catalogue.question_url(question.id)))
        for question in catalogue.questions
        if rule in _rules(catalogue, question)
    ]


def examples(catalogue: Catalogue, question: OpenQuestion) -> list[Entry]:
    """The answers that lean on a question, from the one that is most about it."""
    words = key_words(question.text)

    def distance(entry: Entry) -> tuple[float, ...]:
        assert entry.judgement
        others = [entry.judgement.under(question.id, reading) for reading in question.readings]
        own = key_words(entry.question)
        return (
            not is_about(entry, question),
            bool(entry.scenario.rulings),
            not any(other and not other.is_joint for other in others),
            -len(words & own) / (len(words | own) or 1),
            len(entry.judgement.outcome.trace),
        )

    judged = ((entry, entry.judgement) for entry in catalogue.published if entry.judgement)
    return sorted((e for e, ruled in judged if question.id in ruled.outcome.assumed), key=distance)


def is_about(entry: Entry, question: OpenQuestion) -> bool:
    """An editor says so by naming the question in `expect.assumed`."""
    return question.id in ((entry.scenario.expect or {}).get("assumed") or ())


def gives(entry: Entry, question: OpenQuestion, reading: str) -> str:
    """What happens in the entry's scenario under one reading."""
    assert entry.judgement
    scenario, judgement = entry.scenario, entry.judgement
    if reading != reading_in_force(scenario, question.id):
        other = judgement.under(question.id, reading)
        return reading_gives(scenario, question.id, judgement.outcome, other)
    for other in judgement.alternatives:
        if question.id in other.readings and other.outcome:
            return contrast(scenario, question.id, judgement.outcome, other.outcome)
    return judgement.outcome.summary


def _rules(catalogue: Catalogue, question: OpenQuestion) -> list[Rule]:
    return [*filter(None, map(catalogue.book.find, question.rules))]


def _point(place: Place, question: OpenQuestion) -> Html:
    found = examples(place.catalogue, question)
    default = tag(
        "span.quiet", sentence("Default: {reading}", reading=question.readings[question.default])
    )
    readings = (_reading(place, question, reading, found) for reading in question.readings)
    others = listed("ul", map(place.entry_link, found[1:]))
    more = tag(
        "summary",
        tn(
            "It also matters in {count} other answer",
            "It also matters in {count} other answers",
            len(found) - 1,
        ),
    )
    rules = (
        (sentence("Rules: {rules}", rules=place.cites(question.rules)), " · ")
        if question.rules
        else None
    )
    return tag(
        "details.point",
        tag("summary", tag("b", question.text), " ", default),
        tag("span.anchor", id=question.id),  # in the fold, so that a link opens it
        _example(place, question, found),
        listed("ul.choice-of-readings", readings),
        tag("p", tag("b", t("Why this default:"), " "), question.reason),
        tag("details.citing", more, others) if others else None,
        tag("p.quiet", rules, copy_link(f"#{question.id}")),
    )


def _example(place: Place, question: OpenQuestion, found: list[Entry]) -> Html:
    if not found:
        return tag("p.quiet", t("No published answer leans on this yet."))
    lead = t("Example:") if is_about(found[0], question) else t("It comes up in:")
    return tag("p", tag("b", lead, " "), place.entry_link(found[0]))


def _reading(place: Place, question: OpenQuestion, reading: str, found: list[Entry]) -> Content:
    """One example cannot always tell three readings apart, so a reading may bring its own."""
    is_default = reading == question.default
    mark = tag("span.tag", t("Default") if is_default else t("Or"), data_default=is_default)
    result: Content = None
    if found:
        entry = next((each for each in found if _shows(each, question, reading)), found[0])
        what = gives(entry, question, reading)
        if entry is not found[0]:
            what = sentence(
                "In “{question}”: {result}", question=place.entry_link(entry), result=what
            )
        result = tag("span.gives", what)
    return mark, " ", tag("span", tag("b", question.readings[reading]), " ", result)


def _shows(entry: Entry, question: OpenQuestion, reading: str) -> bool:
    is_in_force = reading == reading_in_force(entry.scenario, question.id)
    return is_in_force or bool(entry.judgement and entry.judgement.under(question.id, reading))
