"""A reader at an open checker, without a browser: the bridge, and its HTML read back as a tree."""

import json
from dataclasses import dataclass, field, replace
from html.parser import HTMLParser

from support import orchard
from tablejudge.checker import bridge
from tablejudge.checker.situations.dispute import Dispute
from tablejudge.core import Area, Group, Piece, Zone
from tablejudge.core.links import pack, unpack

ROOT = "https://rules.example/"


def _view(table, viewer):
    fruit = [Piece(name, "circle") for name in table.tree]
    tree = Zone("Tree", [Group("Fruit", fruit, "#aa2200", place=("tree",))])
    pickers = [
        Zone(
            name,
            [Group("Basket", [Piece(str(f)) for f in seen.get("basket", ())], place=place)],
            [("Score", seen["score"])],
            [f"Wishes for {seen['wish']}"] if "wish" in seen else [],
        )
        for name, seen in orchard.state(table, viewer)["pickers"].items()
        for place in [("pickers", name, "basket")]
    ]
    return [Area("Orchard", [tree]), Area("Pickers", pickers, "track")]


# The invented game, with a picture.
GAME = replace(orchard.GAME, view=_view)
INDEX = {
    "checker": "orchard/checker/",
    "rules": {
        "pick.one": {
            "number": "1.1",
            "title": "Picking",
            "wording": "abcdef",
            "url": "orchard/rules/#pick.one",
        },
        "pick.score": {
            "number": "1.2",
            "title": "Scoring",
            "wording": "ghijkl",
            "url": "orchard/rules/#pick.score",
        },
    },
    "questions": {"pear-score": "orchard/open-questions/#pear-score"},
    "entries": [
        {"id": "a", "question": "Who picks?", "url": "a", "rules": ["pick.one"], "cites": []},
        {"id": "b", "question": "Who rests?", "url": "b", "rules": ["rest.any"], "cites": []},
    ],
}


@dataclass
class Node:
    tag: str
    attributes: dict
    children: list = field(default_factory=list)

    @property
    def text(self):
        return "".join(child if isinstance(child, str) else child.text for child in self.children)

    @property
    def name(self):
        return self.attributes.get("aria-label") or self.text

    def walk(self):
        for child in self.children:
            if isinstance(child, Node):
                yield child
                yield from child.walk()

    def all(self, kind):
        """The descendants with the class `tj-KIND`."""
        return [n for n in self.walk() if f"tj-{kind}" in n.attributes.get("class", "").split()]

    def one(self, kind):
        [found] = self.all(kind)
        return found

    def controls(self):
        tags = ("button", "input", "select", "textarea", "form")
        return [node for node in self.walk() if node.tag in tags]


class _Parser(HTMLParser):
    def __init__(self):
        super().__init__()
        self.stack = [Node("", {})]

    def handle_starttag(self, tag, attrs):
        node = Node(tag, dict(attrs))
        self.stack[-1].children.append(node)
        if tag not in ("input", "img"):
            self.stack.append(node)

    def handle_endtag(self, tag):
        assert self.stack.pop().tag == tag

    def handle_data(self, data):
        self.stack[-1].children.append(data)


def parse(html):
    parser = _Parser()
    parser.feed(html)
    [root] = parser.stack
    return root


def ask(**request):
    return json.loads(bridge.handle(json.dumps(request)))


class Visit:
    """Does what the page's script does. `refusal` is why the last turn changed nothing."""

    def __init__(self, data, module=__name__, published=None, **request):
        bridge.start(module)
        self.game, self.draft, self.view = data["game"], pack(data), {}
        self.published = published and {"id": published, "draft": self.draft}
        self.turn(site={"root": ROOT, "index": INDEX}, reveal=True, **request)

    @property
    def data(self):
        return unpack(self.draft)

    def ask(self, do, **request):
        return ask(do=do, game=self.game, **{"draft": self.draft} | request)

    def turn(self, **request):
        reply = self.ask("show", view=self.view, published=self.published, **request)
        self.refusal = " ".join(fault["message"] for fault in reply.get("faults", ()))
        assert "The engine failed" not in self.refusal
        if not self.refusal:
            self.reply, self.page = reply, parse(reply["html"])
            self.draft, self.view, self.verdict = reply["draft"], reply["view"], reply["verdict"]

    def look(self, **view):
        self.view |= view
        self.turn()

    def find(self, name):
        """The control with this name, or else the first whose name starts with it."""
        found = [node for node in self.page.controls() if node.name.startswith(name)]
        assert found, (name, [node.name for node in self.page.controls()])
        return next((node for node in found if node.name == name), found[0])

    def tap(self, *names):
        for name in names:
            self.use(self.find(name))

    def unfold(self, *titles):
        """Opens folds, whatever other controls share their names."""
        for title in titles:
            self.use(next(n for n in self.page.all("toggle") if n.text.startswith(title)))

    def enter(self, name, value):
        self.use(self.find(name), value)

    def use(self, control, value=None):
        wish = control.attributes
        if "data-edit" in wish:
            self.turn(edit=wish["data-edit"], value=value, reveal=True)
        elif "data-fold" in wish:
            self.look(open=[*{*self.view["open"]} ^ {wish["data-fold"]}])
        elif "data-pick" in wish:
            self.look(pick=wish["data-pick"])
        elif "data-filter" in wish:
            self.look(filters={wish["data-filter"]: value})
        else:
            self.look(frame=wish["data-frame"])


class Disputing(Visit):
    """A reader at a situation's form. `taps` counts as a player would: a drop-down is two."""

    def __init__(self, game, situation, module):
        super().__init__({"game": game.id, "setup": game.blank}, module)
        self.turn(draft=Dispute().link(self.data))
        heads = [node for node in self.page.walk() if "data-situation" in node.attributes]
        [head] = [node for node in heads if node.text.startswith(situation)]
        self.situation, self.taps = head.attributes["data-situation"], 0
        self._send()

    @property
    def form(self):
        [form] = [n for n in self.page.walk() if n.attributes.get("data-dispute") == self.situation]
        return form

    @property
    def banner(self):
        return self.page.one("verdict").text

    def question(self, title):
        found = [n for n in self.form.all("prompt") if title in n.children[0].text]
        assert found, (title, [n.children[0].text for n in self.form.all("prompt")])
        return found[-1]

    def do(self, *moves):
        """Each is a question or control with an answer, or the label of a plus or a minus."""
        for move in moves:
            if isinstance(move, tuple):
                beside = (name for part in self.page.all("cures") for name in names(part))
                if move[1] in beside and move[0] in self.banner:
                    self.taps += 1
                    self.tap(move[1])
                    continue
                self._pick(*move)
            else:
                [counter] = [n for n in self.form.all("counter") if move in names(n)]
                box = counter.children[1].attributes
                box["value"] = str(int(box["value"]) + (1 if move.startswith("More") else -1))
            self._send()
        return self

    def _pick(self, title, answer):
        menus = [n for n in self.form.walk() if n.tag == "select" and title in n.name]
        if menus := [n for n in menus if answer in (option.text for option in n.children)]:
            self.taps += 1
            for option in menus[-1].children:
                option.attributes["selected"] = "" if option.text == answer else None
            return
        boxes = {
            n.text: n.children[0].attributes
            for n in self.question(title).walk()
            if n.tag == "label"
        }
        box = boxes[answer]
        is_on = box["type"] == "radio" or box.get("checked") is None
        for other in boxes.values() if box["type"] == "radio" else ():
            other["checked"] = None
        box["checked"] = "" if is_on else None

    def _send(self):
        fields = []
        for node in self.form.walk():
            given = node.attributes
            if node.tag == "select":
                [chosen] = [o for o in node.children if o.attributes.get("selected") is not None]
                fields.append([given["name"], chosen.attributes["value"]])
            elif node.tag == "input" and (
                given["type"] in ("text", "hidden") or given.get("checked") is not None
            ):
                fields.append([given["name"], given.get("value", "")])
        self.taps += 1
        self.turn(answers={"situation": self.situation, "fields": fields})


def names(node):
    return [control.name for control in node.controls()]
