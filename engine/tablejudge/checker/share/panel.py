"""Taking a scenario away: as a link, a ruling or an FAQ entry's file."""

from __future__ import annotations

from tablejudge.checker.drafts import ENTRY_FORM
from tablejudge.checker.forms.form import Forms
from tablejudge.checker.forms.slots import Slot
from tablejudge.checker.forms.widgets import select
from tablejudge.checker.game_index import GameIndex
from tablejudge.checker.hearing import Hearing
from tablejudge.checker.html.markup import Content, Html, button, section, tag
from tablejudge.checker.share.entry import twin_of
from tablejudge.core.messages import in_a_row, phrase, t
from tablejudge.core.names import Term, Vocabulary
from tablejudge.core.sayings import as_said
from tablejudge.core.schema.kinds import Data, ListOf, Name, Record
from tablejudge.core.schema.scenario import ENTRY

SAVE = ("…entry",)  # the fold's key


def seen_as(case: Hearing) -> str | None:
    if case.viewer is None:
        return None
    if case.viewer not in case.viewers:
        return t("Seen as one player. Others' secrets are hidden.")
    return t("Seen as {player}. Others' secrets are hidden.", player=case.viewers[case.viewer])


def viewer_menu(case: Hearing) -> Content:
    if not case.viewers and case.viewer is None:
        return None
    options = {"": t("Everyone")} | {key: as_said(name) for key, name in case.viewers.items()}
    options.setdefault(case.viewer or "", t("One player"))
    menu = select(options, case.viewer or "", data_act="viewer")
    note = t(
        "The others' secrets are hidden, and so are the forms, which would show them. "
        "A shared link still holds everything."
    )
    return tag(
        "div.part.viewer",
        tag("label.row", tag("span.term", t("See it as")), menu),
        tag("p.hint", note) if case.viewer is not None else None,
    )


def sharing(
    case: Hearing, site: GameIndex, forms: Forms, published: str | None, kept: str | None
) -> Html:
    """`published` is the id of the entry that the checker is in, and `kept` the file in hand."""
    buttons = tag(
        "div.row",
        button("button", t("Copy ruling"), data_act="copy-ruling", disabled=not case.judgement),
        button("button", t("Copy link"), data_act="copy-link"),
        button("button", t("Show QR code"), data_act="show-code"),
        button(
            "button",
            t("Copy long ruling"),
            data_act="copy-long-ruling",
            disabled=not case.judgement,
        ),
        button("button", t("Ask the editors"), data_act="ask"),
        button("button", t("Report this answer"), data_act="report", disabled=not case.judgement),
    )
    note = tag("p.hint", t("A link holds everything in the scenario, secrets included."))
    if case.viewer is not None:
        return section("sharing", t("Share"), buttons, note)
    holds = [(key,) for key in ENTRY.fields]
    save = forms.fold(
        SAVE, t("Save as FAQ entry"), lambda: _save(case, site, forms, published, kept), holds=holds
    )
    # No `accept`: iOS greys out a file whose extension it does not know, as with YAML.
    chooser = tag("input", type="file", data_act="load")
    load = tag("label.load", tag("span", t("Load a scenario file")), chooser)
    return section("sharing", t("Share"), buttons, note, save, load)


def _save(
    case: Hearing, site: GameIndex, forms: Forms, published: str | None, kept: str | None
) -> Content:
    entry = {key: value for key, value in case.draft.items() if key in ENTRY.fields}
    form = forms.control(Slot(_entry_form(case, site), (), entry, ""))
    is_bare = not (entry.get("question") or entry.get("answer"))
    replaced, twin = site.entry_at(kept), twin_of(case, site, kept)
    own = button("button", t("Edit the published entry"), data_amend=published)
    buttons = (
        button("button.primary", t("Download"), data_act="download"),
        button("button", t("Copy file"), data_act="copy-file"),
        button("button", t("Propose it"), data_act="propose") if site.new_file else None,
        button("button", t("Download with no question"), data_act="plain") if is_bare else None,
        button("button", t("Make it a new entry"), data_act="as-new") if kept else None,
    )
    folder = f"scenarios/{case.game.id}/"
    if replaced:
        place = t(
            "It replaces {file}, without any comments that are in it.", file=f"scenarios{kept}"
        )
        if case.game.editions:
            place = in_a_row(place, t("Copy over whatever that file says of other editions."))
    elif kept:
        place = t("The file goes under {folder}, as {file}.", folder=folder, file=kept)
    else:
        place = t("The file goes under {folder}.", folder=folder)
    note = place, " ", t("It expects the outcome on show, so check that against the rules first.")
    # The warning comes last, as it may appear while a button is being tapped.
    return (
        tag("div.row", own) if published and not replaced else None,
        form,
        tag("div.row", buttons),
        tag("p.hint", note),
        _twin(site, twin) if twin else None,
    )


def _twin(site: GameIndex, twin: Data) -> Html:
    link = tag("a", twin["question"], href=site.links.root + twin["url"])
    amend = button("button", t("Replace that entry"), data_amend=twin["id"])
    return section("caution", t("This question is already published"), tag("p", link), amend)


def _entry_form(case: Hearing, site: GameIndex) -> Record:
    """The entry's keys, with rules picked by name: first those that the outcome cites."""
    cited = case.judgement.outcome.cites if case.judgement else ()
    names = dict.fromkeys((*cited, *site.links.rules))
    # The index has them in the reader's language already: they are not the game's own labels.
    terms = (Term(rule, in_a_row(site.links.rule_name(rule))) for rule in names)
    rules = Vocabulary(phrase("rule"), terms)
    fields = {
        key: field._replace(rare=key not in ("question", "answer", "rules"))
        for key, field in ENTRY_FORM.fields.items()
    }
    fields["rules"] = fields["rules"]._replace(
        kind=ListOf(Name(rules), unique=True),
        help=phrase("The entry is shown under each. Left out, it is the rule behind the verdict."),
    )
    return Record(*fields.values())
