"""Links from an outcome to the rules and open questions behind it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from tablejudge.checker.html.markup import Html, tag


class Links:
    """`root` leads from the page to the site's root; every other address starts from there.

    `index` is the address of the game's index file. `rules` (id -> number, title and url) and
    `questions` (id -> url) are as in that file.
    """

    def __init__(
        self,
        root: str,
        index: str,
        rules: Mapping[str, Mapping[str, Any]],
        questions: Mapping[str, str],
    ) -> None:
        self.root, self.index, self.rules, self.questions = root, index, rules, questions

    def rule_name(self, rule: str) -> str:
        known = self.rules.get(rule)
        return f"{known['number']} {known['title']}" if known else rule

    def rule_address(self, rule: str) -> str | None:
        return self.root + self.rules[rule]["url"] if rule in self.rules else None

    def question_address(self, question: str) -> str | None:
        return self.root + self.questions[question] if question in self.questions else None

    def picture_address(self, path: str) -> str:
        """Of a board's picture."""
        return self.root + "".join(f"%{ord(c):02X}" if c in "%#? " else c for c in path)

    def cite(self, rules: Iterable[str]) -> Html:
        return tag("span.cites", ((" ", self._citation(rule)) for rule in rules))

    def _citation(self, rule: str) -> Html:
        return tag("a.cite", self.rule_name(rule), data_rule=rule, href=self.rule_address(rule))
