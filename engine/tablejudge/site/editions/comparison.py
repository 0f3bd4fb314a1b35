"""Two editions side by side: the rulings whose outcome changes, and the rules behind them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations

from tablejudge.checker.html.markup import Content, Html, listed, tag
from tablejudge.checker.html.sentences import verdict_label
from tablejudge.content.editions.comparison import ChangedRuling
from tablejudge.content.markup.spoilers import has_spoiler
from tablejudge.content.model import Entry, Rule
from tablejudge.core.links import pack
from tablejudge.core.messages import t, tn
from tablejudge.core.outcome import Outcome
from tablejudge.core.sayings import as_said
from tablejudge.site.catalogue import Catalogue
from tablejudge.site.marks import spoiler
from tablejudge.site.pages.blocks import document, heading, page_title, separated
from tablejudge.site.pages.changes import text_html
from tablejudge.site.pages.place import Place
from tablejudge.site.pages.rewording import as_prose, before_and_after


def comparisons(place: Place) -> str:
    """The way to each pair, with this edition's own first."""
    here = place.catalogue

    def row(older: Catalogue, newer: Catalogue) -> Html:
        title = t("From {older} to {newer}", older=older.label, newer=newer.label)
        words = tag("b", title), " ", tag("span.quiet", _sizes(older, newer))
        return tag("a", words, href=place.href(newer.url(newer.since(older))))

    pairs = sorted(combinations(here.editions, 2), key=lambda pair: here not in pair)
    return document(
        page_title(t("Editions of {game}", game=here.game.title)),
        listed("ul.chapters", (row(*pair) for pair in pairs)),
        hide=["toc"],
    )


def comparison(newer: Place, older: Place) -> str:
    """Both are this page, each speaking of its own edition."""
    old, new = older.catalogue, newer.catalogue
    found = new.compared_with(old)
    sections = (
        (t("Rulings that change"), "rulings", [_ruling(older, newer, r) for r in _shown(old, new)]),
        (_only_in(old), "only-older", [older.entry_link(entry) for entry in _lacked(old, new)]),
        (_only_in(new), "only-newer", [newer.entry_link(entry) for entry in _lacked(new, old)]),
        (t("Rules reworded"), "reworded", [_reworded(older, newer, *r) for r in found.reworded]),
        (t("Rules added"), "added", [_whole(newer, rule) for rule in found.added]),
        (t("Rules removed"), "removed", [_whole(older, rule) for rule in found.removed]),
    )
    title = t(
        "{game} from {older} to {newer}", game=new.game.title, older=old.label, newer=new.label
    )
    caveat = t("Only the differences that this site records are listed.")
    blocks = [page_title(title), tag("p.quiet", t("{label}.", label=_sizes(old, new)), " ", caveat)]
    if old.edition and old.edition.note:
        blocks.append(tag("p.provenance", tag("b", old.label), " ", old.edition.note))
    for name, anchor, rows in sections:
        blocks += [heading(2, name, anchor), listed("ul.revisions", rows)] if rows else []
    return document(*blocks, search={"exclude": True})


def _shown(older: Catalogue, newer: Catalogue) -> list[ChangedRuling]:
    """Of entries that a reader may see."""
    published = {entry.id for each in (older, newer) for entry in each.published}
    return [each for each in newer.compared_with(older).rulings if each.entry.id in published]


def _lacked(holder: Catalogue, other: Catalogue) -> list[Entry]:
    """Answers that only one edition gives, but for those whose ruling is shown to change."""
    shown = {each.entry.id for each in holder.compared_with(other).rulings} | other.shown.keys()
    return [entry for entry in holder.published if entry.id not in shown]


def _only_in(holder: Catalogue) -> str:
    return t("Answered only in {edition}", edition=holder.label)


def _sizes(older: Catalogue, newer: Catalogue) -> str:
    found = newer.compared_with(older)
    changed, reworded = len(_shown(older, newer)), len(found.reworded)
    added, removed = len(found.added), len(found.removed)
    alone = len(_lacked(older, newer)) + len(_lacked(newer, older))
    sizes = (
        changed and tn("{count} ruling changes", "{count} rulings change", changed),
        alone
        and tn("{count} answer in one edition only", "{count} answers in one edition only", alone),
        reworded and tn("{count} rule reworded", "{count} rules reworded", reworded),
        added and tn("{count} rule added", "{count} rules added", added),
        removed and tn("{count} rule removed", "{count} rules removed", removed),
    )
    return ", ".join(size for size in sizes if size) or t("This site records no difference")


def _ruling(older: Place, newer: Place, ruling: ChangedRuling) -> Content:
    name = ruling.entry.id
    home = newer if name in newer.catalogue.shown else older
    sides = (
        _verdict(older, ruling, ruling.before),
        _verdict(newer, ruling, ruling.after),
    )
    books = (place.catalogue.book.entries for place in (older, newer))
    is_hidden = any(
        entry.is_spoiler or has_spoiler(entry.question + entry.answer)
        for entries in books
        if (entry := entries.get(name))
    )
    link = home.entry_link(home.catalogue.shown[name])
    return tag("b", link), spoiler(sides, element="div") if is_hidden else sides


def _verdict(place: Place, ruling: ChangedRuling, outcome: Outcome | None) -> Html:
    here = place.catalogue
    title = tag("p.eyebrow", t("Edition {edition}", edition=here.label))
    if outcome is None:
        return tag("div.version.neutral", title, tag("p", t("This table cannot be set up.")))
    words: Content = as_said(outcome.summary)
    if entry := here.shown.get(ruling.entry.id):
        if ruling.older and ruling.newer and ruling.older.answer != ruling.newer.answer:
            words = tag("span", here.opening(entry.answer), lang=place.lang(entry, "answer"))
        link = tag("a", t("See the ruling"), href=place.href(here.entry_url(entry)))
    else:
        scenario = ruling.entry.scenario._replace(entry={}, expect={}, edition=here.book.edition)
        href = f"{place.href(here.url('checker'))}#{pack(scenario.to_json())}"
        link = tag("a", t("See it in the checker"), href=href)
    verdict = tag("span.tag", verdict_label(outcome), data_verdict=outcome.verdict)
    said = separated((verdict, words, *_doubts(outcome), link), " ")
    return tag("div.version.neutral", title, tag("p", said))


def _doubts(outcome: Outcome) -> Iterator[Html]:
    if outcome.assumed:
        yield tag("span.tag", t("Rests on an open question"))
    if outcome.unmodelled and outcome.verdict == "needs-choice":  # or its verdict has said so
        yield tag("span.tag", t("Computed in part"))


def _reworded(older: Place, newer: Place, before: Rule, after: Rule) -> Content:
    is_renamed = before.title != after.title
    old, new = (
        as_prose(f"**{rule.title}**\n\n{rule.text}" if is_renamed and rule.title else rule.text)
        for rule in (before, after)
    )
    names = [t("Edition {edition}", edition=place.catalogue.label) for place in (older, newer)]
    words = before_and_after(
        old, new, lambda text: text_html(older, text), lambda text: text_html(newer, text), names
    )
    return tag("b", _link(newer, after)), _veiled(words, (before, after))


def _whole(place: Place, rule: Rule) -> Content:
    return tag("b", _link(place, rule)), tag("div.passage", text_html(place, as_prose(rule.text)))


def _link(place: Place, rule: Rule) -> Html:
    words = f"{rule.number} {place.catalogue.opening(rule.title)}".strip()
    return tag("a", words, href=place.rule_href(rule))


def _veiled(words: Content, versions: Sequence[Rule]) -> Content:
    """One edition may show in the open what the other marks as a spoiler."""
    is_hidden = any(has_spoiler(f"{rule.title} {rule.text}") for rule in versions)
    return spoiler(words, element="div") if is_hidden else words
