"""An outcome as HTML: the same parts at build time and in the browser."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import groupby

from tablejudge.checker.html.citations import Links
from tablejudge.checker.html.contrast import reading_gives
from tablejudge.checker.html.markup import (
    Content,
    Html,
    button,
    encode,
    join,
    listed,
    readers_fold,
    section,
    sentence,
    sentences,
    tag,
)
from tablejudge.checker.html.sentences import (
    edition_name,
    edition_of,
    leading_questions,
    reading_in_force,
    readings_set,
    summary_rules,
    verdict_label,
)
from tablejudge.core.messages import is_foreign, joined, language, t, tn, translated
from tablejudge.core.outcome import Outcome
from tablejudge.core.run.judge import Judgement
from tablejudge.core.sayings import as_said
from tablejudge.core.schema.differences import Difference, worth_telling
from tablejudge.core.schema.scenario import Scenario

# In characters: a summary that needs smaller type on a phone, and one too tall to stay in sight.
_LONG, _LONGEST = 100, 240
_VERDICT_CITES = 2  # it has to fit above the table on a phone; the trace cites them all


def banner(tone: str, label: str, text: Content, *more: Content) -> Html:
    return tag(
        f"p.verdict.{tone}", tag("strong.label", label), " ", tag("span.headline", text), more
    )


def verdict(scenario: Scenario, judgement: Judgement, links: Links, *more: Content) -> Html:
    """The answer in a few sentences, with a warning if it is not the whole truth."""
    outcome = judgement.outcome
    if edition := edition_name(scenario):
        more = " ", tag("span.badge.edition", edition), *more
    if not scenario.steps and not outcome.trace:
        return banner("empty", t("No steps yet"), t("This is the table as it is set up."), more)
    flag = (" ", _flag(judgement)) if outcome.assumed else None
    cites = links.cite(summary_rules(outcome)[:_VERDICT_CITES])
    summary, length = as_said(outcome.summary), len(translated(outcome.summary))
    size = ".long" * (length > _LONG) + ".longest" * (length > _LONGEST)
    return banner(outcome.verdict + size, verdict_label(outcome), summary, cites, flag, more)


def _flag(judgement: Judgement) -> Html:
    leading = len(leading_questions(judgement))
    count = leading or len(judgement.outcome.assumed)
    if leading:
        text = tn("Rests on an open question", "Rests on {count} open questions", count)
        return button("flag", text, data_jump=".tj-doubts a")
    text = tn("Details rest on an open question", "Details rest on {count} open questions", count)
    return button("flag.slight", text, data_jump=".tj-doubts summary")


def untranslated(outcome: Outcome) -> Content:
    """Says once what each such sentence's `lang` says to a screen reader."""
    original = language().original
    if not (original and any(is_foreign(as_said(event.text)) for event in outcome.trace)):
        return None
    text = t("This ruling has sentences that are not translated.")
    if original == "en":
        text = t("This ruling has sentences that are not translated, and are shown in English.")
    return tag("p.aside.remark.untranslated", text)


def edition_note(scenario: Scenario) -> Content:
    """It is said with each answer, as a link or a search skips the top of the page."""
    note = edition_of(scenario).note
    return tag("p.aside.remark", note) if note else None


def other_editions(labels: Sequence[str]) -> Content:
    """Those in which the same table has another answer."""
    if not labels:
        return None
    said = sentences(
        "The answer is different in edition {editions}.",
        "The answer is different in editions {editions}.",
        len(labels),
        editions=joined(", ", labels),
    )
    return tag("p.remark", tag("b", said))


def not_computed(outcome: Outcome, links: Links) -> Html:
    effects = ((as_said(effect.text), links.cite([effect.rule])) for effect in outcome.unmodelled)
    title = t("Not computed: apply this yourself, as it may change the result")
    return section("caution.unmodelled", title, listed("ul", effects))


def step_mark(outcome: Outcome, number: int) -> Content:
    """Says so if the scenario stopped at this step, or before it."""
    if outcome.step is None or number < outcome.step:
        return None
    if number > outcome.step:
        return " ", tag("span.badge", t("Not reached"))
    return " ", tag(f"span.badge.{outcome.verdict}", verdict_label(outcome))


def what_changed(scenario: Scenario, found: Sequence[Difference]) -> Html:
    nothing = tag("p.aside", t("Nothing on the table.")) if scenario.steps else None
    return section("changes", t("What changed"), contrast_list(found) or nothing)


def contrast_list(found: Sequence[Difference]) -> Html:
    """Differences that lie deep are gathered under whose they are."""

    def row(difference: Difference, skipped: int) -> Content:
        where = joined(" › ", difference.titles[skipped:])
        return tag("span", where), " ", tag("b", difference.change)

    return join(
        (
            tag("p.caption", joined(" › ", owner)) if owner else None,
            listed("ul.differences", (row(difference, len(owner)) for difference in group)),
        )
        for owner, group in groupby(sorted(worth_telling(found), key=_is_deep), _owner)
    )


def _is_deep(difference: Difference) -> bool:
    return len(difference.titles) > 2


def _owner(difference: Difference) -> tuple[str, ...]:
    return difference.titles[:2] if _is_deep(difference) else ()


def open_questions(
    scenario: Scenario, judgement: Judgement, links: Links, *, switchable: bool = False
) -> Html:
    """Those that could change the verdict, or whose reading the scenario sets. The rest fold."""
    leading = dict.fromkeys((*leading_questions(judgement), *readings_set(scenario)))
    rest = [name for name in judgement.outcome.assumed if name not in leading]

    def drawn(names: Iterable[str]) -> Html:
        return join(_question(scenario, judgement, links, name, switchable) for name in names)

    if not (leading or rest):
        return Html()
    title = tn("{count} open question", "{count} open questions", len(rest))
    if leading:
        title = tn("{count} more open question", "{count} more open questions", len(rest))
    hint = t("Alone, another reading changes at most a detail that the verdict does not mention.")
    folded = readers_fold("minor", "minor", title, hint, drawn(rest)) if rest else None
    return tag("div.doubts", drawn(leading), folded)


def _question(
    scenario: Scenario, judgement: Judgement, links: Links, name: str, switchable: bool
) -> Html:
    question, used = scenario.game.question(name), reading_in_force(scenario, name)
    lead = t("Read here as (this site's default):")
    if used != question.default:
        lead = t("Read here as (not this site's default):")
    rows: list[Content] = [(tag("b", lead, " "), question.readings[used])]
    for reading, text in question.readings.items():
        if reading == used:
            continue
        place, is_default = ("rulings", name), reading == question.default
        edit = encode("remove", place) if is_default else encode("set", place, reading)
        label = t("Switch back to the default") if is_default else t("Use this reading")
        switch = button("button", label, data_edit=edit) if switchable else None
        gives = reading_gives(scenario, name, judgement.outcome, judgement.under(name, reading))
        aside = tag("p.aside", tag("b", t("With it:"), " "), gives)
        if judgement.viewer is not None:
            aside = tag("p.aside", t("See it as everyone to learn what it would give."))
        rows.append((tag("b", t("Another reading:"), " "), text, aside, switch))
    link = tag("a", question.text, href=links.question_address(name))
    title = sentence("Open question: {question}", question=link)
    return section("caution.question", title, listed("ul.readings", rows))
