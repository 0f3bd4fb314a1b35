"""What the worker knows of the site around a checker: the game's index file."""

from __future__ import annotations

from collections.abc import Iterable

from tablejudge.checker.html.citations import Links
from tablejudge.core.messages import ENGLISH, Language
from tablejudge.core.schema.kinds import Data

_RELATED = 4


class GameIndex:
    """`root` is the site's full address, since a copied ruling is read elsewhere."""

    def __init__(self, root: str, index: Data, spoken: Data | None = None) -> None:
        self.language = Language(**spoken) if spoken else ENGLISH
        self.edition: str = index.get("edition", "")
        self.links = Links(root, "", index["rules"], index["questions"])
        self.checker: str = root + index["checker"]
        self.new_file: str | None = index.get("newFile")
        self.entries: list[Data] = index["entries"]
        self.filed: list[Data] = [*self.entries, *index.get("unpublished", ())]
        self._resting_on: dict[str, dict[int, int]] = {}  # how heavily, by each entry's position
        for position, entry in enumerate(self.entries):
            for rule in (*entry["rules"], *entry["cites"]):
                self._resting_on.setdefault(rule, {})[position] = 3 if rule in entry["rules"] else 1

    def question(self, entry: str) -> str:
        return next((each["question"] for each in self.entries if each["id"] == entry), "")

    @staticmethod
    def path(entry: Data) -> str:
        """Of an entry's file, from the scenarios folder, with a slash first."""
        return f"/{entry['id']}{entry.get('suffix', '.yaml')}"

    def entry_at(self, path: str | None) -> Data | None:
        return next((e for e in self.filed if self.path(e) == path), None) if path else None

    def rule_id(self, name: str) -> str | None:
        """Today's id, which ends its address, of the rule with this id or former id."""
        rule = self.links.rules.get(name.strip().casefold())
        return rule["url"].rpartition("#")[2] if rule else None

    def related(self, rules: Iterable[str], but: str | None = None) -> list[Data]:
        """The entries that rest most on these rules. A rule that few entries use counts more."""
        scores = [0] * len(self.entries)
        for resting in filter(None, map(self._resting_on.get, rules)):
            rarity = 10_000 // len(resting)
            for position, weight in resting.items():
                scores[position] += rarity * weight
        ranking = sorted(range(len(scores)), key=scores.__getitem__, reverse=True)
        best = (self.entries[position] for position in ranking[: _RELATED + 1] if scores[position])
        return [entry for entry in best if entry["id"] != but][:_RELATED]
