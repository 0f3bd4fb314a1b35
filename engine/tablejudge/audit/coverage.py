"""What a game's entries, engine and translations leave out."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from tablejudge.content.config import Config
from tablejudge.content.entries.entry import is_current, rules_of
from tablejudge.content.languages.own_messages import original_of
from tablejudge.content.languages.passages import LABEL
from tablejudge.content.languages.po_files import key_of
from tablejudge.content.languages.sentences import sentences_in
from tablejudge.content.languages.translations import passages_in
from tablejudge.content.model import Library, Rulebook, Translation


class Coverage(NamedTuple):
    no_entry: list[str]  # rules under which no published entry is shown
    never_cited: list[str]  # rules that the engine has no way to cite
    never_reached: list[str]  # rules that its code cites, but in no scenario's outcome
    no_example: list[str]  # open questions that no published outcome leans on


def coverage(rulebook: Rulebook) -> Coverage:
    def rules(names: Iterable[str]) -> set[str]:
        return {rule.id for name in names if (rule := rulebook.find(name))}

    entries = rulebook.entries.values()
    published = [entry for entry in entries if is_current(entry)]
    shown = rules(name for entry in published for name in entry.rules)
    outcomes = [entry.judgement.outcome for entry in entries if entry.judgement]
    reached = rules(name for outcome in outcomes for name in rules_of(outcome))
    cited = reached | rules(rulebook.cited)
    examples = {name for e in published if e.judgement for name in e.judgement.outcome.assumed}
    return Coverage(
        [name for name in rulebook.rules if name not in shown],
        [name for name in rulebook.rules if name not in cited and rulebook.has_engine],
        [name for name in rulebook.rules if name in cited and name not in reached],
        [question.id for question in rulebook.game.questions if question.id not in examples],
    )


class Progress(NamedTuple):
    """Of a game's translation. Each edition's own wording counts as a passage."""

    passages: int
    translated: int  # and not flagged
    outdated: list[str]  # contexts
    untranslated: list[str]
    sentences: int  # of the game's code
    sentences_translated: int


def progress(library: Library, config: Config, game: str, code: str) -> Progress:
    done = library.translations.get((code, game), Translation())
    passages = (each for each in passages_in(library, config, game) if each != LABEL)
    keys = [*dict.fromkeys(key_of(passage.context, passage.text) for passage in passages)]
    outdated = [key[0] for key in keys if key in done.outdated]
    missing = [key[0] for key in keys if key not in done.texts and key not in done.outdated]
    sentences = {*map(original_of, sentences_in(library, code, game))}
    translated = len(keys) - len(outdated) - len(missing)
    said = len(sentences & done.sentences.keys())
    return Progress(len(keys), translated, outdated, missing, len(sentences), said)
