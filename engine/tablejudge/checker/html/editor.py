"""The whole of an open checker, as HTML."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from tablejudge.checker.drafts import draft_schema, edition_of
from tablejudge.checker.forms.form import Forms, fault_words
from tablejudge.checker.forms.slots import Slot, where
from tablejudge.checker.game_index import GameIndex
from tablejudge.checker.hearing import Hearing
from tablejudge.checker.html import answer
from tablejudge.checker.html.house import House, house_note
from tablejudge.checker.html.markup import Content, Html, button, encode, join, listed, section, tag
from tablejudge.checker.html.sentences import labelled, verdict_label
from tablejudge.checker.html.stages import why
from tablejudge.checker.html.steps import steps
from tablejudge.checker.html.table import table
from tablejudge.checker.share.panel import sharing, viewer_menu
from tablejudge.checker.situations.dispute import CURES, Staged
from tablejudge.checker.situations.screen import menu, screen
from tablejudge.core.messages import joined, t, tn
from tablejudge.core.names import Term, Vocabulary
from tablejudge.core.outcome import Outcome
from tablejudge.core.questions import OpenQuestion
from tablejudge.core.sayings import as_said
from tablejudge.core.schema.differences import differences, worth_telling
from tablejudge.core.schema.kinds import Field, Name, Record

Parts = dict[str, Callable[[], Content]]
WHOLE = encode("…whole")  # the fold that trades a dispute's questions for the whole table
_UNANSWERED = ".tj-unanswered"


class Published(NamedTuple):
    """The entry that a checker was opened from."""

    id: str
    case: Hearing


class Editor(NamedTuple):
    """With a `problem`, that is said in the place of any outcome.

    Finding the next steps can cost as much as the outcome, which need not wait: `offers_later`.
    A draft that was `staged` from a situation is shown with its questions.
    """

    case: Hearing
    site: GameIndex
    forms: Forms
    frame: str
    published: Published | None = None
    problem: str = ""
    offers_later: bool = False
    staged: Staged | None = None
    house: House | None = None
    kept: str | None = None  # the file that the draft is to be saved as

    @property
    def _asking(self) -> Staged | None:
        """The dispute, while its questions are on the screen. They hold secrets."""
        is_hidden = WHOLE in self.forms.widgets.open or self.case.viewer is not None
        return None if is_hidden or self.problem else self.staged

    @property
    def outcome(self) -> Outcome | None:
        if self._asking and (self._asking.lack or not self._asking.situation):
            return None
        return self.case.judgement.outcome if self.case.judgement and not self.problem else None

    @property
    def is_edited(self) -> bool:
        return self.published is not None and self.published.case.situation != self.case.situation

    def draw(self) -> Html:
        case, asking = self.case, self._asking
        if asking and not asking.situation:
            return menu(case.game)
        if asking and asking.lack:
            return join(screen(asking), self._verdict())
        if case.viewer is not None and case.judgement is None:  # a fault could tell a secret
            return join(self._verdict(), viewer_menu(case))
        entry = self.published.id if self.published else None
        inputs: Parts = {
            "table": lambda: table(
                case, self.frame, self.site.links, self.forms, self.offers_later
            ),
            "steps": lambda: steps(case, self.forms, self.offers_later),
            "setup": self._setup,
            "viewer": lambda: viewer_menu(case),
        }
        outputs: Parts = {
            "published": self._against_published,
            "changes": self._changes,
            "why": self._why,
            "questions": self._questions,
            "related": self._related,
            "readings": self._readings,
            "sharing": lambda: sharing(case, self.site, self.forms, entry, self.kept),
        }
        if self.outcome is None:  # the old one is not left about, and what follows it moves up
            self.forms.widgets.unseen -= outputs.keys()
        if asking:
            rest = self._column("div.outputs", outputs | {"viewer": inputs["viewer"]})
            notes = tag("div.notes", self._notes())
            return join(screen(asking), self._verdict(), notes, self._switch(), rest)
        columns = self._column("div.inputs", inputs), self._column("div.outputs", outputs)
        notes = tag("div.notes", self._notes())
        return join(self._verdict(), notes, self._switch(), tag("div.columns", columns))

    def _switch(self) -> Content:
        if not (self.staged and self.staged.situation) or self.case.viewer is not None:
            return None
        label = t("Show the whole table") if self._asking else t("Back to the questions")
        return tag("div.switch", button("button", label, data_fold=WHOLE))

    def _column(self, name: str, parts: Parts) -> Html:
        """Each part has a lasting element, so that one which comes or goes restyles no other."""
        draw = partial(self.forms.widgets.part, "div", is_faulty=bool(self.case.faults))
        return tag(name, [draw(*part) for part in parts.items()])

    def _verdict(self) -> Html:
        case, outcome = self.case, self.outcome
        if outcome is None or case.scenario is None or case.judgement is None:
            return self._no_verdict()
        more = self._way_on(outcome), _below() if self._asking else None
        return answer.verdict(case.scenario, case.judgement, self.site.links, more)

    def _way_on(self, outcome: Outcome) -> Content:
        """On a phone, what the reader needs next is far below the verdict."""
        if self._asking and (asked := self._asking.follow_up):
            if self._asking.at_hand:
                return _answers(asked.key, asked.options)
            if len(asked.options) == 1:  # the other way on is to fill in the question before it
                return button(
                    "jump", t("Show me"), data_lead=f":has(+ {_UNANSWERED}), {_UNANSWERED}"
                )
            return button("jump", t("Choose"), data_lead=_UNANSWERED)
        if outcome.options:
            return button("jump", t("Choose"), data_jump=".tj-options .tj-choice")
        if cures := self.case.cures:
            if self._asking:
                return _answers(CURES, cures)
            return button("jump", t("What now?"), data_jump=".tj-cures button")
        if not self.case.draft.get("steps") and self.case.viewer is None and not self._asking:
            return button("jump", t("Add a step"), data_jump=".tj-next button")
        return (
            button("jump", t("Why?"), data_jump=".tj-why :is(summary, button)")
            if any(line.text != outcome.summary for line in outcome.trace)
            else None
        )

    def _no_verdict(self) -> Html:
        case = self.case
        if self.problem:
            return answer.banner("invalid", t("No answer"), self.problem)
        if asking := self._asking:
            show = button("jump", t("Show me"), data_lead=_UNANSWERED)
            if asking.lack:
                return answer.banner(
                    "empty", t("No answer yet"), as_said(asking.lack), show, _below()
                )
            return answer.banner("invalid", t("No answer yet"), as_said(case.faults[0].cause))
        if case.viewer is not None:
            absent = t("The player whom you chose is not at this table. Choose who is to see it.")
            faulty = t("See it as everyone, to mend this scenario.")
            return answer.banner("invalid", t("No answer"), faulty if case.faults else absent)
        first, *others = case.faults
        place = where(draft_schema(case.game), first.place)
        text = (place, ": ") if place else "", fault_words(first)
        more = (" ", tn("And {count} more.", "And {count} more.", len(others))) if others else ""
        jump = button("jump", t("Show me"), data_jump=".tj-fault") if first.place else None
        return answer.banner("invalid", t("No answer yet"), (text, more), jump)

    def _notes(self) -> Iterator[Content]:
        if self.outcome and self.case.scenario:
            # Pinned with the verdict, they would leave a phone no room for the table.
            if not (self._asking or self.outcome.options) and (cures := self.case.cures):
                yield tag("div.part", _answers(CURES, cures))
            if self.published is None:  # an entry has said so above its checker
                yield answer.other_editions(self.case.differs_in)
            yield answer.untranslated(self.outcome)
            yield answer.not_computed(self.outcome, self.site.links)
            yield answer.edition_note(self.case.scenario)
            yield house_note(self.case, self.house or {})
        question = self.case.draft.get("question")
        if isinstance(question, str) and self.published is None and self.case.viewer is None:
            title = t("Asked by whoever made this link or file, and not by this site")
            yield section("carried", title, tag("p", tag("q", question)))
        if not self.case.meets_expect:
            text = t("Its maker expected another outcome. The rules may have changed since.")
            yield section("caution", t("Not what this link or file expects"), tag("p", text))

    def _setup(self) -> Content:
        case = self.case
        if case.viewer is not None:
            return None
        slot = Slot(case.game.setup, ("setup",), case.draft["setup"], "", implied=case.implied)
        titles = joined(", ", (f.title for f in case.game.setup.fields.values() if not f.computed))
        form = self.forms.fold(
            ("setup",), t("The whole set-up"), lambda: self.forms.control(slot), summary=titles
        )
        return tag("div.part.setup", form)

    def _changes(self) -> Content:
        case, outcome = self.case, self.outcome
        if outcome is None or case.scenario is None:
            return None
        found = differences(case.game.setup, case.implied, outcome.state)
        return answer.what_changed(case.scenario, found)

    def _why(self) -> Content:
        case = self.case
        if self.outcome is None or case.scenario is None or case.judgement is None:
            return None
        return why(case.scenario, case.judgement, self.site.links, walkable=True)

    def _questions(self) -> Content:
        case = self.case
        if self.problem or case.scenario is None or case.judgement is None:
            return None
        return answer.open_questions(
            case.scenario, case.judgement, self.site.links, switchable=True
        )

    def _related(self) -> Content:
        site, cites = self.site, self.outcome.cites if self.outcome else ()
        entries = site.related(cites, self.published.id if self.published else None)
        links = (tag("a", e["question"], href=site.links.root + e["url"]) for e in entries)
        return section("related", t("Published answers on the same rules"), listed("ul", links))

    def _against_published(self) -> Content:
        outcome = self.outcome
        if not (outcome and self.is_edited and self.published):
            return None
        title = t("You changed this scenario, so the published answer may not apply")
        if self.published.case.judgement is None:
            return section("edited", title, tag("p", t("That player is not in the published one.")))
        first = self.published.case.judgement.outcome
        found = worth_telling(differences(self.case.game.setup, first.state, outcome.state))
        if (first.verdict, first.summary) == (outcome.verdict, outcome.summary):
            was = tag("p", t("The verdict is the same as the published one."))
        else:
            was = tag(
                "p", tag("b", t("Published:"), " "), labelled(verdict_label(first), first.summary)
            )
        lead = (
            t("The final table, from published to yours:")
            if found
            else t("The final table is the same.")
        )
        return section("edited", title, was, tag("p.aside", lead), answer.contrast_list(found))

    def _readings(self) -> Content:
        game, rulings = self.case.game, self.case.draft.get("rulings")
        edition, given = edition_of(game, self.case.draft), rulings or {}
        questions = [q for q in game.questions if not edition.settles(q)]
        settled = {q.id for q in game.questions if edition.settles(q)}
        # One with a fault stays in the form, to be removed.
        rulings = {q: r for q, r in given.items() if q not in settled or self.case.faults} or None
        if self.case.viewer is not None or not (questions or rulings):
            return None

        def form() -> Content:
            fields = Record(*map(_reading_field, questions))
            return self.forms.control(Slot(fields, ("rulings",), rulings, ""))

        summary = (
            t("{some} of {all} set", some=len(rulings), all=len(questions)) if rulings else None
        )
        fold = self.forms.fold(("rulings",), t("All open questions"), form, summary=summary)
        return tag("div.part.rulings", fold)


def _below() -> Html:
    """Shown while the banner lies over some."""
    return button("below", t("More questions below"))


def _answers(key: str, labels: Iterable[str]) -> Html:
    offers = (
        button("button", as_said(text), data_edit=encode("answer", [key], text)) for text in labels
    )
    return tag("span.cures", offers)


def _reading_field(question: OpenQuestion) -> Field:
    readings = Vocabulary("reading", (Term(*pair) for pair in question.readings.items()))
    return Field(question.id, Name(readings), question.text, default=question.default)
