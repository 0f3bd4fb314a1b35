"""An FAQ entry: its question, the editor's answer, and the outcome computed for it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from operator import add

from tablejudge.checker.html.markup import Content, Html, button, join, sentence, sentences, tag
from tablejudge.content.model import Entry, Source
from tablejudge.content.rules.citations import Citation, replace_citations
from tablejudge.core.messages import t
from tablejudge.site.answer_links import site_url
from tablejudge.site.catalogue import page_url
from tablejudge.site.editions.differences import entry_differs, without_script
from tablejudge.site.marks import LABELS, question_html, with_icons
from tablejudge.site.pages.blocks import notice, separated
from tablejudge.site.pages.place import Place, copy_link, source_link
from tablejudge.site.prose import is_safe_address, safe_html
from tablejudge.site.standings import STANDINGS
from tablejudge.site.terms import FirstUses

_CITATION = "tablejudge-rule:"
_TERM = "tablejudge-term:"
_FILE = "./tablejudge-file/"  # in the game's folder


def entry_html(
    place: Place,
    entry: Entry,
    level: int,
    stated: Sequence[Source] = (),
    *,
    is_stated: bool = False,
) -> Html:
    """A question that unfolds, at the entry's one address.

    The page has `stated` its sources. With `is_stated`, it has said all that this entry rests on.
    """
    # A browser opens the folds around a link's target, so the anchors are in the fold.
    names = (entry.id, *place.catalogue.former_ids(entry))
    anchors = [tag("span.anchor", id=name) for name in names]
    body = _stale(place, entry), _answer(place, entry), entry_differs(place, entry)
    footer = _footer(
        place, replace(entry, standing="", source=None) if is_stated else entry, stated
    )
    if entry.status == "published":
        path = place.catalogue.ruling_path(entry)
        outcome = _ruling_link(place, entry, path) if path else _outcome(place, entry)
        content: Content = (body, outcome, _caveats(place, entry), footer)
        if entry.kind == "note" and not entry.is_spoiler:  # it is there to be read
            title = None if entry.is_untitled else _title(place, entry, level)
            return tag("article.entry", anchors, title, content, data_kind=entry.kind)
    else:
        # With no outcome: today's engine would lend it its authority, or contradict it.
        earlier = tag("details.earlier", tag("summary", t("The earlier answer")), body, footer)
        content = (_retirement(place, entry), earlier)
    return tag(
        "details.entry",
        tag("summary", _title(place, entry, level, is_fold=True)),
        anchors,
        content,
        data_kind=entry.kind,
        data_status=entry.status,
        data_spoiler=entry.is_spoiler,
        open=entry.is_correction,
    )


def open_entry_html(place: Place, entry: Entry, level: int, *, unfolded: bool = False) -> Html:
    """A published entry away from its chapter, with no fold and no anchor."""
    return tag(
        "article.entry",
        _title(place, entry, level),
        _stale(place, entry),
        _answer(place, entry),
        _outcome(place, entry, unfolded=unfolded),
        _footer(place, entry, ()),
        data_kind=entry.kind,
        data_status=entry.status,
        data_spoiler=entry.is_spoiler and not unfolded,
        data_ask=place.ask,
    )


def brief_html(place: Place, entry: Entry) -> Html:
    """A published entry as it is printed: without its workings, but with every doubt about it."""
    title = tag("b", entry.question, lang=place.lang(entry, "question"))
    question = None if entry.is_untitled else tag("p", label(entry), title)
    answer = None if entry.is_spoiler else _answer(place, entry)
    body = _stale(place, entry), answer, _caveats(place, entry)
    return tag("div.brief", question, body, data_kind=entry.kind)


def doubts(place: Place, entry: Entry) -> list[str]:
    """What its ruling warns of, for where the answer is shown without it."""
    if entry.judgement is None:
        return [t("Not machine-checked")] if _is_unchecked(place, entry) else []
    outcome = entry.judgement.outcome
    flags = {
        t("Rests on an open question"): outcome.assumed,
        t("Computed in part"): outcome.unmodelled,
    }
    return [words for words, applies in flags.items() if applies]


def _is_unchecked(place: Place, entry: Entry) -> bool:
    """Worth saying only where other answers are checked."""
    return place.catalogue.book.has_engine and entry.kind != "note"


def _title(place: Place, entry: Entry, level: int, *, is_fold: bool = False) -> Html:
    book = place.catalogue.book
    question = question_html(book.entries[entry.id], book.icons, place.file_href, is_fold=is_fold)
    lang = place.lang(entry, "question")
    return tag(f"h{min(level, 6)}.entry-title", label(entry), question, lang=lang)


def _caveats(place: Place, entry: Entry) -> Content:
    words = [STANDINGS[entry.standing].label] if entry.standing else []
    # Translators: a label such as t("Computed in part"), as a sentence of its own.
    stopped = [t("{label}.", label=each) for each in (*words, *doubts(place, entry))]
    return tag("p.caveats", " ".join(stopped)) if stopped else None


def _answer(place: Place, entry: Entry) -> Html:
    text = place.catalogue.book.entries[entry.id].answer
    locate = partial(site_url, place.catalogue, entry)
    # Under a rule, the page has already linked its terms.
    html = markdown_html(place, text, locate, terms=not entry.rules)
    answer = tag("div.answer", html, lang=place.lang(entry, "answer"))
    return join(place.translation_note(entry), answer)


def markdown_html(
    place: Place, text: str, locate: Callable[[str], str | None], *, terms: bool = False
) -> Html:
    """`locate` gives a link's address from the site's root, unless it is absolute."""
    uses = FirstUses(place.catalogue.term_names, lambda term, words: f"[{words}]({_TERM}{term.id})")

    def marks(markdown: str) -> str:
        markdown = with_icons(markdown, place.catalogue.book.icons, partial(add, _FILE))
        return uses.linked(markdown) if terms else markdown

    def as_link(citation: Citation) -> str:
        return f"[{place.catalogue.wording(citation)}]({_CITATION}{citation.name})"

    return safe_html(replace_citations(text, as_link), partial(_link, place, locate), marks)


def _link(place: Place, locate: Callable[[str], str | None], address: str) -> dict[str, str]:
    if address.startswith(_FILE):
        return {"href": place.file_href(address.removeprefix(_FILE))}
    if address.startswith(_TERM):
        terms = (term for term in place.catalogue.terms if _TERM + term.id == address)
        return next(map(place.term_attributes, terms), {})
    if address.startswith(_CITATION):
        rule = place.catalogue.book.find(address.removeprefix(_CITATION))
        return (
            {"class": "tj-cite", "data-rule": rule.id, "href": place.rule_href(rule)}
            if rule
            else {}
        )
    if not is_safe_address(address):
        return {}
    url = locate(address)
    return {"href": address if url is None else place.href(url)}


def label(entry: Entry) -> Content:
    """What sets an entry apart from a plain, current question."""
    words = [entry.status] if entry.status != "published" else []
    words += ["erratum"] if entry.kind == "erratum" else []
    return [(tag("span.tag", LABELS[word], data_tag=word), " ") for word in words]


def _retirement(place: Place, entry: Entry) -> Html:
    if successor := place.catalogue.shown.get(entry.superseded_by):
        return notice(
            t("This answer has been replaced."),
            sentence("See: {question}", question=place.entry_link(successor)),
        )
    return notice(t("This answer no longer holds."))


def _stale(place: Place, entry: Entry) -> Content:
    if not entry.stale or entry.status != "published":
        return None
    if any(place.catalogue.rules[rule].errata for rule in entry.stale):
        reworded = sentences(
            "{rules} has been corrected or reworded since this answer was reviewed.",
            "{rules} have been corrected or reworded since this answer was reviewed.",
            len(entry.stale),
            rules=place.cites(entry.stale),
        )
    else:
        reworded = sentences(
            "{rules} has been reworded since this answer was reviewed.",
            "{rules} have been reworded since this answer was reviewed.",
            len(entry.stale),
            rules=place.cites(entry.stale),
        )
    return notice(t("May be out of date."), reworded)


def _outcome(place: Place, entry: Entry, *, unfolded: bool = False) -> Content:
    if entry.judgement is None:
        why = t("This answer is the editor's word alone: no scenario tests it.")
        caveat = tag("aside.unchecked", tag("b", t("Not machine-checked.")), " ", why)
        return caveat if _is_unchecked(place, entry) else None
    return place.checker(entry, unfolded=unfolded)


def _ruling_link(place: Place, entry: Entry, path: str) -> Html:
    """The checker's own element, with a link where rulings.js will put its content."""
    start, close, _ = place.checker(entry).partition(">")
    words = ". ".join((t("See the ruling"), *doubts(place, entry)))
    link = tag("a.ruling-link", words, href=place.href(page_url(path)))
    return join(Html(start + close), tag("div.built", link), Html("</tablejudge-checker>"))


def _footer(place: Place, entry: Entry, stated: Sequence[Source]) -> Html:
    source = source_link(entry.source) if entry.source and (entry.source,) != stated else None
    date = tag("time", entry.date, datetime=entry.date) if entry.date else None
    own = copy_link(place.href(place.catalogue.entry_url(entry)))
    report = button("report", t("Report this answer")) if entry.status == "published" else None
    return tag(
        "footer.about.answer",
        place.standing(entry.standing),
        tag("span", separated((source, date), ", ")),
        without_script(place, entry.id),
        tag("div.ways", own, report, place.edit(entry)),
    )
