"""An outcome as text to paste: short for a chat, or at length in Markdown for a forum."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from tablejudge.checker.game_index import GameIndex
from tablejudge.checker.hearing import Hearing
from tablejudge.checker.html.picture import stat_in_words
from tablejudge.checker.html.sentences import (
    edition_name,
    edition_of,
    labelled,
    leading_questions,
    reading_in_force,
    readings_set,
    step_sentence,
    summary_rules,
    verdict_label,
)
from tablejudge.core import Zone
from tablejudge.core.links import pack
from tablejudge.core.messages import in_a_row, joined, phrase, t, titled, tn, translated, with_note
from tablejudge.core.schema.differences import differences, worth_telling
from tablejudge.core.schema.kinds import Data
from tablejudge.core.schema.scenario import ENTRY, Scenario

# Dialects disagree on what a backslash escapes, so all else that is special becomes an entity:
# HTML, tables, mentions, maths, and the colon or dot that would make a bare address a link.
_BACKSLASHED = re.compile(r"[\\`*_\[\]]")
_AS_ENTITY = re.compile(r"[&<>|~@${}]|:(?=\S)|(?<=www)\.|^[-+#=]", re.IGNORECASE)
_NUMBERED = re.compile(r"^(\d+)([.)])(?= |$)")
# A chat shows an entity as it is typed, but takes a backslash before any punctuation.
_IN_CHAT = re.compile(r"[\\`*_\[\]<>|~&]|:(?=//)")

CHAT_MESSAGE = 2000  # characters, as on Discord
_RULES_NAMED = 6
_LEAST = 80  # characters, of a part that is cut to fit


def short_ruling(case: Hearing, site: GameIndex, question: str = "") -> str:
    """The question, the situation, the verdict, rule numbers and a bare link, to fit one message.

    The verdict and its caveats are never cut: the situation is, which the link holds in full.
    """
    assert case.scenario and case.judgement and case.opening is not None
    scenario, outcome, rules = case.scenario, case.judgement.outcome, site.links.rules
    notes = (f"{translated(area.note)}." for area in case.opening if area.note and area.zones)
    zones = (_zone(zone, with_zeros=False) for area in case.opening for zone in area.zones)
    steps = (step_sentence(scenario, n + 1, case.viewer) for n in range(len(scenario.steps)))
    cited = [rules[rule]["number"] for rule in summary_rules(outcome) if rule in rules]
    leading = [case.game.question(name).text for name in leading_questions(case.judgement)]
    asked = ((case.game.question(name), r) for name, r in readings_set(scenario).items())
    chosen = (in_a_row(point.text, point.readings[r]) for point, r in asked)
    if (minor := len(outcome.assumed) - len(leading)) and leading:
        # Translators: open questions that bear on details only.
        leading.append(
            tn("({count} more on details only.)", "({count} more on details only.)", minor)
        )
    elif minor:
        leading.append(tn("({count} on details only.)", "({count} on details only.)", minor))
    parts = {
        phrase("Asked"): question,
        phrase("Edition"): _edition(scenario),
        phrase("Table"): " ".join((*notes, f"{'; '.join(zones)}.")),
        phrase("Steps"): in_a_row(*steps),
        verdict_label(outcome): outcome.summary,
        phrase("Not computed"): in_a_row(*(effect.text for effect in outcome.unmodelled)),
        phrase("Rules"): ", ".join(cited[:_RULES_NAMED]),
        phrase("Readings chosen"): in_a_row(*chosen),
        phrase("Open questions"): in_a_row(*leading),
    }
    parts = {name: translated(text) for name, text in parts.items()}
    is_whole = case.viewer is None
    end = (
        bare_link(case, site)
        if is_whole
        else _chat(t("As {player} may see it.", player=case.viewers[case.viewer or ""]))
    )

    def written() -> str:
        return (
            "".join(f"{_lead(name)} {_chat(text)}\n" for name, text in parts.items() if text) + end
        )

    for name in ("Table", "Steps", "Open questions", "Readings chosen", "Asked"):
        if (excess := len(written()) - CHAT_MESSAGE) > 0 and len(parts[name]) > _LEAST:
            room = max(len(parts[name]) - excess - 2, _LEAST)
            parts[name] = f"{parts[name][:room].rsplit(' ', 1)[0]} …"
    return written()


def for_editors(case: Hearing, site: GameIndex, question: str, *, is_report: bool) -> Data:
    """An issue is public, so nothing goes from a table whose secrets are being kept."""
    lines = [t("About {game}.", game=case.game.title)]
    if case.scenario and (edition := edition_name(case.scenario)):
        lines.append(plain(edition))
    if case.viewer is not None:
        lines.append(t("The table is left out, as it holds secrets. Describe it here."))
    elif case.judgement:
        outcome = case.judgement.outcome
        ruling = labelled(verdict_label(outcome), plain(outcome.summary))
        lines.append(t("The checker says: {ruling}", ruling=ruling))
    return {
        "title": t("Report") if is_report else "",
        "question": question,
        "link": bare_link(case, site) if case.viewer is None else "",
        "details": "\n\n".join(lines + [t("What is wrong with this answer:")] * is_report),
    }


def bare_link(case: Hearing, site: GameIndex) -> str:
    """To the scenario and its readings, without the prose that would lengthen it."""
    prose = {*ENTRY.fields, "expect"}
    scenario = {key: value for key, value in case.draft.items() if key not in prose}
    return f"{site.checker}#{pack(scenario)}"


def _chat(text: str) -> str:
    """A space of no width after @ keeps a name from calling anyone."""
    return _IN_CHAT.sub(r"\\\g<0>", " ".join(text.split())).replace("@", "@\u200b")


def ruling_markdown(case: Hearing, site: GameIndex, question: str = "") -> str:
    """As the case's viewer may see it. A link holds everything, so it then carries none."""
    return "\n\n".join(filter(None, _paragraphs(case, site, question))) + "\n"


def plain(text: str) -> str:
    """Text that Markdown shows as it is."""
    one_line = _AS_ENTITY.sub(
        lambda found: f"&#{ord(found[0])};", " ".join(translated(text).split())
    )
    return _NUMBERED.sub(r"\1\\\2", _BACKSLASHED.sub(r"\\\g<0>", one_line))


def _paragraphs(case: Hearing, site: GameIndex, question: str) -> Iterator[str]:
    assert case.scenario and case.judgement and case.opening is not None
    scenario, outcome, links = case.scenario, case.judgement.outcome, site.links

    def cited(text: str, rules: Iterable[str]) -> str:
        cites = ", ".join(_link(links.rule_name(r), links.rule_address(r)) for r in rules)
        return f"{plain(text)} ({cites})"

    def reading(name: str) -> str:
        question = case.game.question(name)
        used = question.readings[reading_in_force(scenario, name)]
        link = _link(question.text, links.question_address(name))
        return in_a_row(link, t("Read here as: {reading}", reading=plain(used)))

    if question:
        yield f"{_lead(t('Asked'))} {plain(question)}"
    if edition := _edition(scenario):
        yield f"{_lead(t('Edition'))} {plain(edition)}"
    yield f"{_lead(verdict_label(outcome))} {plain(outcome.summary)}"
    title = t("Not computed, and may change the result")
    yield _list(title, (cited(effect.text, [effect.rule]) for effect in outcome.unmodelled))
    areas = (
        (
            with_note(area.title, area.note),
            "; ".join(map(_zone, area.zones)),
        )
        for area in case.opening
    )
    yield _list(t("The set-up"), (plain(titled(title, zones)) for title, zones in areas if zones))
    numbers = range(1, len(scenario.steps) + 1)
    yield _list(
        t("The steps"), (plain(step_sentence(scenario, n, case.viewer)) for n in numbers), "1."
    )
    yield _list(t("The choices"), (plain(option.label) for option in outcome.options))
    found = worth_telling(differences(case.game.setup, case.implied, outcome.state))
    yield _list(t("What changed"), (plain(titled(change.where, change.change)) for change in found))
    yield _list(t("Why"), (cited(event.text, event.rules) for event in outcome.trace), "1.")
    yield _list(
        t("Open questions"),
        map(
            reading,
            dict.fromkeys(
                (*leading_questions(case.judgement), *outcome.assumed, *readings_set(scenario))
            ),
        ),
    )
    checker = _link(t("{game} checker", game=case.game.title), site.checker)
    if case.viewer is None:
        link = _link(t("Open this scenario"), f"{site.checker}#{pack(case.draft)}")
        yield t("Computed by the {checker}. {link}.", checker=checker, link=link)
    else:
        player = plain(case.viewers[case.viewer])
        yield t(
            "Computed by the {checker}, as {player} may see it.", checker=checker, player=player
        )


def _edition(scenario: Scenario) -> str:
    edition = edition_of(scenario)
    return with_note(edition.label, edition.note)


def _lead(name: str) -> str:
    return f"**{translated(name)}:**"


def _zone(zone: Zone, with_zeros: bool = True) -> str:
    groups = (
        titled(group.title, joined(" + ", (piece.label for piece in group.pieces)))
        for group in zone.groups
        if group.pieces
    )
    stats = (
        joined(" ", (label, stat_in_words(value)))
        for label, value in zone.stats
        if with_zeros or value
    )
    details = [*zone.badges, *stats, *groups]
    return translated(with_note(zone.title, joined(", ", details)))


def _list(title: str, lines: Iterable[str], bullet: str = "-") -> str:
    rows = "\n".join(f"{bullet} {line}" for line in lines)
    return f"**{title}**\n\n{rows}" if rows else ""


def _link(text: str, address: str | None) -> str:
    if address is None:
        return plain(text)
    return f"[{plain(text)}]({address.replace('(', '%28').replace(')', '%29')})"
