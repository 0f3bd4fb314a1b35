"""The table of which of a game's effects the engine computes."""

from __future__ import annotations

from collections import Counter, defaultdict

from tablejudge.checker.html.markup import Html, tag
from tablejudge.core.game import Effect
from tablejudge.core.messages import phrase, t, tn
from tablejudge.site.pages.blocks import document, heading, page_title
from tablejudge.site.pages.place import Place

_WORDS = {"yes": phrase("Yes"), "partly": phrase("Partly"), "no": phrase("No")}


def computed(place: Place) -> str:
    effects = place.catalogue.game.effects
    groups: dict[str, list[Effect]] = defaultdict(list)
    for effect in effects:
        groups[effect.group].append(effect)
    tally = Counter(effect.computed for effect in effects)
    shares = tn(
        "Of {count} effect, the engine computes {yes} in full, "
        "{partly} in part and {no} not at all.",
        "Of {count} effects, the engine computes {yes} in full, "
        "{partly} in part and {no} not at all.",
        len(effects),
        yes=tally["yes"],
        partly=tally["partly"],
        no=tally["no"],
    )
    advice = t(
        "When one comes up that it does not compute, the outcome says so, "
        "and you apply it yourself."
    )
    blocks = [
        page_title(t("What is computed in {game}", game=place.catalogue.game.title)),
        f"{shares} {advice}" if effects else t("This game lists no cards or special effects."),
    ]
    for count, (group, members) in enumerate(groups.items(), 1):
        blocks += [heading(2, group, f"group-{count}"), _table(place, members)]
    return document(*blocks, place.index_mark())


def _table(place: Place, effects: list[Effect]) -> Html:
    head = tag("tr", [tag("th", title, scope="col") for title in (t("Effect"), t("Computed"))])
    rows = [
        tag(
            "tr",
            tag("td", place.cite(effect.rule, effect.name), effect.note and tag("p", effect.note)),
            tag("td", tag("span.tag", _WORDS[effect.computed], data_computed=effect.computed)),
        )
        for effect in effects
    ]
    return tag("table.effects", tag("thead", head), tag("tbody", rows))
