"""An editor's page as a rulebook: numbered rules, linked citations, and answers folded beneath."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Sequence

from markdown.extensions.toc import slugify, unique

from tablejudge.checker.html.markup import (
    Content,
    Html,
    button,
    join,
    listed,
    sentence,
    tag,
)
from tablejudge.content.markup.icons import spelt_out
from tablejudge.content.markup.policy import within_policy
from tablejudge.content.markup.spoilers import has_spoiler
from tablejudge.content.model import Basis, Entry, Page, Rule, Source
from tablejudge.content.rules.citations import Citation, replace_citations, without_code
from tablejudge.content.rules.headings import is_meant_as_rule
from tablejudge.core.messages import t, tn
from tablejudge.site.catalogue import page_url
from tablejudge.site.editions.differences import rule_differs, without_script
from tablejudge.site.editions.links import text_of
from tablejudge.site.languages.notices import in_original
from tablejudge.site.marks import with_icons, with_spoilers
from tablejudge.site.pages.blocks import (
    in_markdown,
    separated,
)
from tablejudge.site.pages.entries import entry_html, label
from tablejudge.site.pages.open_questions import open_points
from tablejudge.site.pages.place import Place, copy_link, source_link
from tablejudge.site.standings import whose_words
from tablejudge.site.terms import FirstUses

# Any block but a paragraph: code, a list, a table, a quotation, an admonition, HTML.
_OTHER_BLOCK = re.compile(
    r"\s|[-*+] |\d+[.)] |[>|]|```|~~~|[!?=]{3}|\[[^]]+\]:|.*\n[ |:]*[-:]"
    r"|<(?:!--|div|details|table|figure|p|[uod]l|blockquote|pre)\b"
)
_PLAIN_HEADING = re.compile(r"(#{1,6}) *(.*?) *(?:\{:?([^{}]*)\})?[ #]*")
_MOST_CITING = 12  # beyond these, the FAQ lists them


def chapter(place: Place, page: Page) -> str:
    shared = _shared_basis(page)
    stated = shared.sources if shared else ()
    booklet = place.page_link(place.catalogue.booklet, t("The whole game as a booklet"))
    printing = tag("details.printing", tag("summary", t("Print")), print_choice(booklet))
    text = rule_by_rule(place, page, printing, lambda rule: _beneath(place, rule, stated))
    return f"{text}\n\n{place.index_mark()}\n"


def rule_by_rule(place: Place, page: Page, tools: str, beneath: Callable[[Rule], str]) -> str:
    """The page's Markdown, with `tools` above its first rule."""
    lines = _labelled(place, page)
    shared = _shared_basis(page)
    terms = FirstUses(place.catalogue.term_names, place.term_link)
    parts, done = [], 0
    for rule in page.rules:
        parts.append(terms.linked(_linked(place, lines[done : rule.line - 1])))
        top = [] if done else [_provenance(place, page, shared), tools]
        is_marked = _basis(rule) not in (shared, Basis())
        mark = tag("footer.about", _stated(place, _basis(rule))) if is_marked else ""
        mark = "\n\n".join(
            filter(None, (mark, rule_differs(place, rule), place.translation_note(rule)))
        )
        heading, text = _heading(place, rule), _linked(place, lines[rule.line : rule.last_line])
        text = terms.linked(text, rule.id)
        lang = place.lang(rule, "text")
        if not rule.title:
            whole = heading + ("\n\n" if _OTHER_BLOCK.match(text) else " ") + text
            parts += [*top, in_original(lang, whole), mark]
        else:
            text = in_original(lang, text)
            parts += [heading, *top, mark, text] if rule.level == 1 else [*top, heading, mark, text]
        parts.append(beneath(rule))
        done = rule.last_line
    parts.append(terms.linked(_linked(place, lines[done:])))
    return "\n\n".join(filter(None, parts))


def print_choice(*more: Content) -> Html:
    """The styles read the choice, so the browser's own Print obeys it too."""

    def option(words: str, value: str, *, checked: bool = False) -> Html:
        radio = tag("input", type="radio", name="print", value=value, checked=checked)
        return tag("label", radio, " ", words)

    return tag(
        "div.print-choice",
        option(t("Rules with short answers"), "answers", checked=True),
        option(t("Rules alone"), "rules"),
        button("print", t("Print")),
        more,
        role="group",
        aria_label=t("What to print"),
    )


def _basis(rule: Rule) -> Basis:
    return Basis(rule.standing, rule.sources)


def _shared_basis(page: Page) -> Basis | None:
    """That of most of its rules, if there is one. The others state their own."""
    tally = Counter(map(_basis, page.rules))
    if Basis() in tally:  # a rule that states nothing cannot be marked otherwise
        return None
    return next((basis for basis, count in tally.items() if count > len(page.rules) / 2), None)


def _stated(place: Place, basis: Basis) -> Content:
    sources = separated(map(source_link, basis.sources), "; ")
    return place.standing(basis.standing), " ", tag("span", sources)


def _provenance(place: Place, page: Page, shared: Basis | None) -> str:
    wording = whose_words(place.catalogue.book, page.rules)
    if shared is None:
        return wording and tag("p.provenance", wording)
    is_all = all(_basis(rule) == shared for rule in page.rules)
    basis = _stated(place, shared)
    if is_all:
        lead = sentence("Every rule here: {basis}", basis=basis)
    else:
        lead = sentence("Unless a rule is marked otherwise: {basis}", basis=basis)
    stop = ". " if shared.sources else ""
    return tag("p.provenance", lead, stop, wording)


def _labelled(place: Place, page: Page) -> list[str]:
    """Its lines. A heading that is no rule tells the contents list its words, if it has marks."""
    lines, taken = text_of(place.catalogue, page).split("\n"), set[str]()
    icons = place.catalogue.book.icons
    for number, prose in enumerate(without_code(page.text).split("\n")):
        found = prose.startswith("#") and _PLAIN_HEADING.fullmatch(lines[number])
        if found and (has_spoiler(found[2]) or spelt_out(found[2], icons) != found[2]):
            words = place.catalogue.plain(found[2])
            given = found[3] or f"#{unique(slugify(words, '-'), taken)}"
            if not is_meant_as_rule(prose):
                label = f'data-toc-label="{in_markdown(words)}"'
                lines[number] = f"{found[1]} {found[2]} {{{given} {label}}}"
    return lines


def _linked(place: Place, lines: list[str]) -> str:
    def link(citation: Citation) -> str:
        # A bar would end a table's cell.
        words = within_policy(place.catalogue.wording(citation)).replace("|", "&#124;")
        return place.cite(citation.name, Html(words))

    text = within_policy("\n".join(lines).strip("\n"))
    text = with_icons(replace_citations(text, link), place.catalogue.book.icons, place.file_href)
    return with_spoilers(text)


def _heading(place: Place, rule: Rule) -> str:
    number = tag("span.number", rule.number) if rule.number else ""
    former = "".join(tag("span", id=name) for name in rule.formerly)
    if not rule.title:  # it runs into its text, and is no part of the page's outline
        edit = place.edit(rule) if place.path == rule.page else ""
        return former + tag("a.rule.paragraph", number, id=rule.id, href=f"#{rule.id}") + edit
    short = in_markdown(f"{rule.number} {place.index.rules[rule.id]['title']}")
    attributes = f'#{rule.id} .tj-rule data-toc-label="{short}"'
    attributes += f" lang={lang}" if (lang := place.lang(rule, "title")) else ""
    return f"{'#' * rule.level} {former}{number} {_linked(place, [rule.title])} {{{attributes}}}"


def _beneath(place: Place, rule: Rule, stated: Sequence[Source]) -> str:
    """An erratum changes what the rule says, so it is never folded away."""

    def shown(entry: Entry) -> Html:
        if entry.rules[0] == rule.id:
            return entry_html(place, entry, rule.level + 1, stated)
        return tag("p.elsewhere", label(entry), place.entry_link(entry))

    under = place.catalogue.under.get(rule.id, ())
    errata = [shown(entry) for entry in under if entry.is_correction]
    questions = [shown(entry) for entry in under if not entry.is_correction]
    # A paragraph's number is its link, and a bare heading has only those below it to say.
    links = (_component_link(place, rule), copy_link(f"#{rule.id}")) if rule.text else None
    row = join(links, place.edit(rule)) if rule.title else ""
    link = row and tag("p.rule-link", row)
    elsewhere = without_script(place, rule.id)
    blocks = (
        *errata,
        elsewhere and tag("div.plain-picker", elsewhere),
        link,
        _fold(place, rule, questions),
    )
    return "\n\n".join(filter(None, blocks))


def _component_link(place: Place, rule: Rule) -> Content:
    if component := place.catalogue.component_of.get(rule.id):
        href = place.href(page_url(place.catalogue.component_path(component)))
        return tag(
            "a",
            t("All rulings"),
            href=href,
            aria_label=t("All rulings on {name}", name=component.name),
        )
    return None


def _fold(place: Place, rule: Rule, questions: list[Html]) -> str:
    citing = place.catalogue.citing.get(rule.id, [])
    links = [place.entry_link(entry) for entry in citing[:_MOST_CITING]]
    if more := len(citing) - len(links):
        faq = f"{place.href(place.catalogue.url('faq'))}?filter={rule.id}"
        links.append(
            tag(
                "a",
                tn("And {count} more, in the FAQ", "And {count} more, in the FAQ", more),
                href=faq,
            )
        )
    if questions:
        cited = tn("Cited by {count} other answer", "Cited by {count} other answers", len(citing))
    else:
        cited = tn("Cited by {count} answer", "Cited by {count} answers", len(citing))
    others = tag("details.citing", tag("summary", cited), listed("ul", links)) if citing else ""
    points = open_points(place, rule)
    unsettled = tag("div.open-points", tag("p.eyebrow", t("Open questions")), listed("ul", points))
    if not questions and not points:
        return others
    notes = sum(entry.kind == "note" for entry in place.catalogue.under.get(rule.id, ()))
    asked = len(questions) - notes
    sizes = (
        tn("{count} question", "{count} questions", asked) if asked else "",
        tn("{count} note", "{count} notes", notes) if notes else "",
        tn("{count} open point", "{count} open points", len(points)) if points else "",
    )
    summary = tag("summary", separated(sizes, ", "))
    return tag("details.answers", summary, questions, unsettled if points else None, others)
