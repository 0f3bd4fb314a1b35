"""What the worker knows of the site around a checker: the game's index file."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from tablejudge.checker.citing import Links
from tablejudge.core.schema import Data

_RELATED = 4


class Site:
    """`root` is the site's full address, since a copied ruling is read elsewhere."""

    def __init__(self, root: str, index: Data) -> None:
        self.links = Links(root, "", index["rules"], index["questions"])
        self.checker: str = root + index["checker"]
        self.new_file: str | None = index.get("newFile")
        self._entries: list[Data] = index["entries"]
        self._resting_on: dict[str, list[int]] = {}
        for position, entry in enumerate(self._entries):
            for rule in dict.fromkeys((*entry["rules"], *entry["cites"])):
                self._resting_on.setdefault(rule, []).append(position)

    def related(self, rules: Iterable[str], but: str | None = None) -> list[Data]:
        """The entries that rest most on these rules. A rule that few entries use counts more."""
        scores: Counter[int] = Counter()
        for rule in rules:
            positions = self._resting_on.get(rule, ())
            weight = 10_000 // max(len(positions), 1)
            for position in positions:
                scores[position] += weight * (3 if rule in self._entries[position]["rules"] else 1)
        best = (self._entries[position] for position, _ in scores.most_common(_RELATED + 1))
        return [entry for entry in best if entry["id"] != but][:_RELATED]
