"""An FAQ as entries, merged with those that an earlier import wrote."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Container, Iterator
from difflib import SequenceMatcher
from itertools import chain, count, takewhile
from pathlib import Path
from textwrap import shorten

from tablejudge.content.code.no_engine import without_engine
from tablejudge.content.disk.files import TextFile, read_text
from tablejudge.content.editions.claims import is_later
from tablejudge.content.entries.amendments import as_written, editable, in_brackets
from tablejudge.content.entries.cases import SUFFIXES, read_case
from tablejudge.content.entries.dates import read_date
from tablejudge.content.importers.entry_editions import claims_of, restate, words_of
from tablejudge.content.importers.labels import DOTTED
from tablejudge.content.importers.manuscript import Manuscript, read_manuscript
from tablejudge.content.importers.markup import (
    plain,
    publishable,
    slug,
    without_html,
)
from tablejudge.content.importers.plan import Plan, read_record
from tablejudge.content.importers.questions import Question, read_questions
from tablejudge.content.importers.references import Numbers, Remembered, cited
from tablejudge.content.importers.sheets import FROM_NUMBER, SHEETS, read_sheets
from tablejudge.content.model import Refusal, Rulebook, invalid
from tablejudge.content.rules.citations import find_citations
from tablejudge.core.names import quote
from tablejudge.core.schema.kinds import Data
from tablejudge.core.schema.scalars import Unreadable
from tablejudge.core.schema.scenario import KINDS, STANDINGS
from tablejudge.formats.writer import scenario_yaml

_DATE = re.compile(
    r"(?i)\d{4}-\d\d-\d\d\S*|\d+/\d+(?:/\d+)?|\d+[- .]+[a-z]{3}\b|[a-z]{3}[- ]\d\d|\d+:\d\d:\d\d"
)
_AS_TEXT = "Format the column as Text, and type the number again."


def plan_faq(plan: Plan, path: Path, title: str = "", edition: str = "") -> None:
    """Its rule numbers are those of `edition`."""
    books = plan.book.editions if plan.book and edition else ()
    before = [*takewhile(lambda book: book.edition != edition, books)]
    earlier = {name: entry for book in before for name, entry in book.entries.items()}
    plan.book = plan.book and plan.book.in_edition(edition)
    if path.suffix.lower() in SHEETS:
        manuscript = Manuscript(path)
        questions = read_sheets(manuscript)
    else:
        manuscript = read_manuscript(path, "CSV, Excel (.xlsx), ")
        _, questions = read_questions(manuscript)
    questions = [*_usable(questions, manuscript)]
    if not any("question" in each.given for each in questions):
        advice = "Write each as `**Question?** Answer`, or as a row under Question and Answer."
        raise Refusal(
            *manuscript.remarks, invalid(path, 1, "No question was found in this.", advice)
        )
    folder = plan.config.scenarios / plan.game
    record, tally = read_record(folder), Counter[str]()
    maker = _Maker(plan.book, manuscript)
    known = _known(plan.book, record, folder)
    held = {e.file: e for e in plan.book.entries.values()} if plan.book else {}
    for file in {e.file for book in books for e in book.entries.values()} - held.keys():
        known.pop(file.relative_to(folder).as_posix(), None)  # it is another edition's alone
    names = _match(questions, known, {n: each["from"] for n, each in record.items()}, path.name)
    orders = {name: each.get("wrote", {}).get("order", 0) for name, each in record.items()}
    others = (orders[name] for name, each in record.items() if each["from"] != path.name)
    first = min(
        (orders[n] for n in names.values() if orders.get(n)), default=max(others, default=0) + 1
    )
    taken = {p.with_suffix("").relative_to(folder).as_posix().casefold() for p in folder.rglob("*")}
    taken.update(name.rpartition(".")[0] for name in record)
    for position, question in enumerate(questions):
        name = names.get(position) or _new_name(question, taken)
        entry = held.get(folder / name)
        inherited = entry if entry and entry.id in earlier else None
        last = record.get(name, {})
        later = last.get("later", {})
        wrote = [last, *(later.get(each.edition, {}) for each in books[: len(before) + 1])]
        last = later.get(edition, {}) if inherited else last
        numbers = Remembered(maker.numbers, last.get("meant", {}), maker.ids)
        data = maker.entry(question, last, numbers) | {"order": first + position}
        data |= claims_of(data, books, edition) if books else {}
        if inherited:
            base = next((each["wrote"] for each in reversed(wrote) if each), None)
            outcome = restate(plan, inherited, base or words_of(earlier[inherited.id]), data)
        elif position in names:
            outcome = _update(plan, folder / name, last.get("wrote"), data, maker)
        else:
            outcome = "New"
            _put(
                plan,
                TextFile(folder / name, scenario_yaml(data | maker.review(data))),
                manuscript,
                question,
            )
        tally[outcome] += 1
        had_rules = bool(maker.numbers)
        read = {
            "from": path.name,
            "read": question.given,
            "wrote": data,
            "had-rules": had_rules,
            "meant": numbers.meant,
        }
        if not inherited:
            record[name] = record.get(name, {}) | read
        elif name in record:
            record[name].setdefault("later", {})[edition] = read
    plan.refuse_clashes()
    plan.put_record(folder, record)
    notes = sum(each.given.get("kind") == "note" for each in questions)
    plan.report.append(
        f"Questions: {len(questions) - notes:,}. Notes: {notes:,}. Dead references: {maker.dead:,}."
    )
    plan.report.append(" ".join(f"{label}: {number:,}." for label, number in tally.items()))
    made = {
        *names.values(),
        *(p.relative_to(folder).as_posix() for p in plan.files if p.is_relative_to(folder)),
    }
    if gone := [
        n
        for n, each in record.items()
        if each["from"] == path.name and n not in made and (folder / n).exists()
    ]:
        plan.report += [
            f"No longer in the file, and left on the site: {len(gone):,}",
            *(f"  {n}" for n in gone),
        ]
    plan.adopt(manuscript, title)


def _usable(questions: list[Question], manuscript: Manuscript) -> Iterator[Question]:
    seen: dict[tuple[str, ...], Question] = {}
    for each in questions:
        given = each.given
        if "question" not in given:
            given["kind"] = "note"
        key = tuple(_folded(given.get(key, "")) for key in ("question", "answer", "topic", "rules"))
        if "answer" not in given:
            words = quote(given.get("question") or given.get("rules") or given.get("topic", ""))
            manuscript.remark(each.line, f"{each.place} has no answer, so is left out: {words}.")
        elif (first := seen.setdefault(key, each)) is not each:
            manuscript.remark(
                each.line, f"{each.place} repeats {first.place.lower()}, so is left out."
            )
        else:
            yield each


def _folded(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.casefold())) or text


def _known(book: Rulebook | None, record: Data, folder: Path) -> dict[str, dict[str, str]]:
    """By file, the words of each entry: as they were read, or else as an editor wrote them."""
    known = {name: each["read"] for name, each in record.items()}
    for entry in book.entries.values() if book else ():
        name = entry.file.relative_to(folder).as_posix()
        former = (each.partition("/")[2] + suffix for each in entry.formerly for suffix in SUFFIXES)
        same = (
            n
            for n in record
            if entry.question == record[n]["wrote"].get("question") and not (folder / n).exists()
        )
        if name not in known and (was := next(chain(filter(record.get, former), same), None)):
            record[name], known[name] = record.pop(was), known.pop(was)  # it was moved
        known.setdefault(
            name, {"question": entry.question, "answer": entry.answer, "topic": entry.topic}
        )
    return known


def _match(
    questions: list[Question],
    known: dict[str, dict[str, str]],
    sources: dict[str, str],
    source: str,
) -> dict[int, str]:
    """The file of each question that is there already, though it may have been reworded."""
    keys = ("question", "answer", "topic", "rules")
    free = {name: {key: _folded(each.get(key, "")) for key in keys} for name, each in known.items()}
    given = [{key: _folded(each.given.get(key, "")) for key in keys} for each in questions]
    names: dict[int, str] = {}

    def same(*keys: str) -> Callable[[Data, Data], bool]:
        return lambda a, b: bool(a[keys[0]]) and all(a[key] == b[key] for key in keys)

    def is_alike(a: str, b: str, least: float) -> bool:
        matcher = SequenceMatcher(None, a.split(), b.split(), autojunk=False)
        return matcher.quick_ratio() >= least and matcher.ratio() >= least

    def is_reworded(a: Data, b: Data) -> bool:
        if (a["topic"], a["rules"]) != (b["topic"], b["rules"]):
            return False
        least = 0.6 if a["answer"] == b["answer"] else 0.8
        is_asked = a["question"] == b["question"] or is_alike(a["question"], b["question"], least)
        return is_asked and is_alike(a["answer"], b["answer"], 0.7)

    def pair(test: Callable[[Data, Data], bool], among: Container[str]) -> None:
        for position, each in enumerate(given):
            found = (name for name in free if name in among and test(each, free[name]))
            if position not in names and (name := next(found, "")):
                names[position] = name
                del free[name]

    pair(same("answer", "question", "topic", "rules"), known)
    pair(same("answer", "question"), known)
    pair(same("question", "topic", "rules"), known)
    # A looser likeness counts only within this FAQ, which may have been saved under a new name.
    hits, sizes = Counter(map(sources.get, names.values())), Counter(sources.values())
    own = {n for n, file in sources.items() if file == source or 2 * hits[file] >= sizes[file]}
    pair(same("question", "topic"), own)
    pair(same("question"), own | (known.keys() - sources.keys()))
    pair(is_reworded, own)
    return names


def _new_name(question: Question, taken: set[str]) -> str:
    given = question.given
    words = without_html(given.get("question") or given["answer"].partition("\n")[0])
    stem = slug(words, 9) or "entry"
    if _is_yes(given.get("spoiler", "")):
        stem = slug(given.get("topic", "").rpartition(":")[2]) or "spoiler"
    stem = next(n for n in chain([stem], (f"{stem}-{n}" for n in count(2))) if n not in taken)
    taken.add(stem)
    return f"{stem}.yaml"


def _is_yes(cell: str) -> bool:
    """Any mark hides it: a spoiler that is shown cannot be taken back."""
    return cell.casefold() not in ("", "no", "n", "false", "0", "-", "none")


class _Maker:
    """Turns the source's words into an entry's keys."""

    def __init__(self, book: Rulebook | None, manuscript: Manuscript) -> None:
        self.book, self.manuscript, self.dead = book, manuscript, 0
        rules = [*book.rules.values()] if book else []
        self.numbers = Numbers((rule.number, rule.id) for rule in rules)
        self.ids = {name: rule.id for rule in rules for name in (rule.id, *rule.formerly)}

    def entry(self, question: Question, last: Data, numbers: Remembered) -> Data:
        given = question.given

        def say(message: str) -> None:
            self.manuscript.remark(question.line, f"{question.place}: {message}")

        def dead(name: str, why: str = "") -> None:
            self.dead += 1
            say(
                why or f"No rule has the number or id {quote(name)}. The entry is still brought in."
            )

        def is_settled(key: str) -> bool:
            return bool(last.get("had-rules")) and last["read"].get(key) == given.get(key)

        answer = publishable(without_html(given["answer"]), self.manuscript, question.line)
        answer = cited(answer, numbers, {}, self.ids, dead)
        rules = [*dict.fromkeys(self._rules(given.get("rules", ""), numbers, dead))]
        if is_settled("answer"):
            answer = last["wrote"]["answer"]
        if is_settled("rules") and last["wrote"].get("rules"):
            rules = last["wrote"]["rules"]
        if self.book and not (is_settled("answer") and is_settled("rules")):
            for typed, name in numbers.moved.items():
                now = self.book.rules[name].number
                say(f"{typed} still means the rule that is now {now}. For another, give its id.")
        if not rules and not {"rules", "topic"} & given.keys():
            rules = [*dict.fromkeys(each.name for each in find_citations(answer))]
        words = " ".join(without_html(given.get("question", "")).split())
        if re.search(r"\*\*|&\w+;|</\w+>", words):  # a question is plain text
            words = plain(words)
        if len(words) > 1000:
            words, answer = shorten(words, 300, placeholder=" …"), f"{words}\n\n{answer}"
        topic = shorten(given.get("topic", ""), 200, placeholder=" …")
        data = {
            "question": words,
            "answer": answer,
            "rules": rules,
            "topic": topic or ("General" if self.ids and not rules else ""),
            "also-asked": [
                each.strip()
                for each in re.split(r"[;\n]", given.get("also-asked", ""))
                if each.strip()
            ],
            "spoiler": _is_yes(given.get("spoiler", "")),
            "source": " ".join(given.get("source", "").split()),
        }
        for key, names in (("kind", KINDS), ("standing", STANDINGS)):
            typed = given.get(key, "").casefold().replace("errata", "erratum")
            data[key] = names.find(typed) if typed else None
            if typed and not data[key]:
                say(f"The {key} {quote(typed)} is left out, as it is none of {', '.join(names)}.")
        if data["kind"] == "erratum" and not rules:
            say("An erratum needs a rule, so this is a note.")
            data["kind"] = "note"
        try:
            data["date"] = read_date(given["date"]) if "date" in given else ""
        except Unreadable as error:
            say(f"The date is left out. {' '.join(map(str, error.args))}")
        return {key: value for key, value in data.items() if value}

    def _rules(self, cell: str, numbers: Numbers, dead: Callable[..., None]) -> Iterator[str]:
        is_number, cell = cell.endswith(FROM_NUMBER), cell.replace(FROM_NUMBER, "")
        if _DATE.fullmatch(cell):
            dead(cell, f"The rule {quote(cell)} is a number that was taken for a date. {_AS_TEXT}")
            return
        if re.fullmatch(r"\d+,\d+", cell) and self.numbers.find(cell):  # a decimal comma
            cell = cell.replace(",", ".")
        if is_number and re.fullmatch(r"\d+\.\d+", cell):
            short = cell.rstrip("0")
            forms = [n for n in (short, f"{short}0", f"{short}00") if self.numbers.find(n)]
            if len(forms) > 1:
                dead(
                    cell,
                    f"A cell that holds a number cannot tell {' from '.join(forms)}. {_AS_TEXT}",
                )
                return
            cell = forms[0] if forms else cell
        for typed in re.split(r"[,;\n&/|]|\s+and\s+", cell):
            typed = re.sub(
                r"(?i)^\W*(?:(?:see|rules?|sections?|chapter|appendix)\s+)*", "", typed
            ).strip(" .]")
            if typed.casefold() in self.ids:
                yield self.ids[typed.casefold()]
                continue
            names = re.findall(rf"(?<![\w.])(?:{DOTTED}|[a-z][\w-]*\.[\w.-]+)(?!\w)", typed)
            for name in names or filter(None, [typed]):
                if found := self.ids.get(name.casefold()) or numbers.find(name):
                    yield found
                elif self.ids:
                    dead(name)
                else:
                    self.manuscript.remark(
                        1, "The game has no rules yet. Import them, and then this again."
                    )

    def review(self, data: Data) -> Data:
        cites = (each.name for each in find_citations(data["answer"]))
        rules = (self.book.find(name) for name in (*data.get("rules", ()), *cites) if self.book)
        record = {rule.id: rule.wording for rule in rules if rule}
        return {"reviewed": dict(sorted(record.items()))} if record else {}


def _put(plan: Plan, file: TextFile, manuscript: Manuscript, question: Question) -> None:
    game = plan.book.game if plan.book else without_engine(plan.game, plan.game)
    try:
        read_case(file, {plan.game: game})
    except Refusal as refusal:
        faults = (f"{question.place}: {each.message}" for each in refusal.problems)
        raise Refusal(*(invalid(manuscript.path, question.line, each) for each in faults)) from None
    plan.put(file.path, file.text)


def _update(plan: Plan, path: Path, wrote: Data | None, data: Data, maker: _Maker) -> str:
    """Changes only the keys that the source has changed, and keeps an editor's comments."""
    if not path.exists():
        if plan.winner != "source":
            return "Removed by an editor"
        plan.put(path, scenario_yaml(data | maker.review(data)))
        return "New"
    if wrote == data:
        return "Unchanged"
    if not (plan.book and any(entry.file == path for entry in plan.book.entries.values())):
        raise Refusal(
            invalid(path, 1, "This entry has a fault.", "Run `tablejudge check`, and mend it.")
        )
    ours = editable((file := read_text(path)).text)
    base = wrote or {key: ours.get(key) for key in data} | {"answer": None}
    changed: Data = {}
    for key in {**(wrote or {}), **data} if wrote else ("answer",):
        clash = invalid(path, 1, f"An editor has changed the `{key}` here, and the file differs.")
        values = (each.get(key) for each in (base, ours, data))
        old, now, new = (value.strip() if isinstance(value, str) else value for value in values)
        if now != new and (key == "order" or plan.settle(old, now, new, clash)):
            changed[key] = None if new is None else as_written(key, new)
    if not changed:
        return "Unchanged"
    if {"answer", "rules"} & {*changed}:
        # An edit may be a mere typing mend, so only `review` says that the rule was read again.
        kept = dict(ours.get("reviewed") or {})
        after = {key: value for key, value in {**ours, **changed}.items() if value is not None}
        if cited := maker.review(after).get("reviewed"):
            held = {name: kept[name] for name in kept if name in cited or is_later(name)}
            if cited | held != kept:
                changed["reviewed"] = in_brackets(dict(sorted((cited | held).items())))
    plan.amend(file, changed, plan.book.game)
    return "Unchanged" if [*changed] == ["order"] else "Updated"
