"""Where a game's code cites rules. Not every string shaped like a rule's id is one."""

from __future__ import annotations

import ast
import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from functools import lru_cache
from pathlib import Path

from tablejudge.content.code.engines import Engine
from tablejudge.content.rules.headings import RULE_ID

_FILE_NAME = re.compile(
    r".*\.(py|json|ya?ml|toml|ini|cfg|md|txt|[ct]sv|xml|html|css|js|pdf|svg|png|jpe?g|gif|webp|zip)"
)
# The core's calls that cite: every argument from this position on is a rule.
_CITING = {"say": 1, "not_computed": 1, "Illegal": 1, "choose": 2}
_SURELY_CITING = {"say", "not_computed", "Illegal"}
_RULE_NAMES = ("rule", "rules")


def mentions(engine: Engine, known: Collection[str]) -> dict[str, list[tuple[Path, int]]]:
    """A string counts if it is given as a rule, or looks like one of the `known` ids."""
    files = {file: source for file, source in engine.sources.items() if file.suffix == ".py"}
    shaped, given = _scan(tuple(files.values()))
    game = engine.game
    declared = [step.rule for step in game.steps] + [effect.rule for effect in game.effects]
    declared += (rule for question in game.questions for rule in question.rules)
    # Where a page is gone, only the ids that are surely rules still tell its topic.
    sure = {*known, *given, *filter(RULE_ID.fullmatch, declared)}
    found: dict[str, list[tuple[Path, int]]] = {}
    for file, strings in zip(files, shaped, strict=True):
        for line, name in strings:
            if name in sure or _resembles(name, sure):
                found.setdefault(name, []).append((file, line))
    for name in declared:
        if name not in found:
            found[name] = [_likely_place(engine, name)]
    return found


def _resembles(name: str, known: Collection[str]) -> bool:
    """For ids in a table of cards, say, whose way to the referee cannot be followed."""
    if _FILE_NAME.fullmatch(name):
        return False
    topic = name.partition(".")[0] + "."
    is_near = get_close_matches(name, known, 1, cutoff=0.85)
    return bool(is_near) or any(rule.startswith(topic) for rule in known)


def _likely_place(engine: Engine, name: str) -> tuple[Path, int]:
    """For an id that the code puts together: where the words of its last part are quoted."""
    words = (re.escape(word.encode()) for word in name.rpartition(".")[2].split("-"))
    quoted = re.compile(rb"(?i)[\"']" + rb"\W+".join(words) + rb"[\"']")
    for file, source in engine.sources.items():
        if found := quoted.search(source):
            return file, source.count(b"\n", 0, found.start()) + 1
    return engine.code, 1


@lru_cache(maxsize=8)
def _scan(sources: tuple[bytes, ...]) -> tuple[list[list[tuple[int, str]]], set[str]]:
    """Each file's strings that may be ids, by line, and those that are given as rules."""
    files = [[*_nodes(_parsed(source))] for source in sources]
    every = [node for nodes in files for node in nodes]
    # A function of the game's own by one of these names may take anything.
    citing = _SURELY_CITING - {
        n.name for n in every if isinstance(n, ast.FunctionDef | ast.ClassDef)
    }
    spelt = [{found for node in nodes for found in _cited(node, citing)} for nodes in files]
    shaped = [
        sorted(own | {found for node in nodes for found in _id(node)})
        for nodes, own in zip(files, spelt, strict=True)
    ]
    given = {*filter(RULE_ID.fullmatch, _given_as_rules(every))}
    return shaped, given | {name for own in spelt for _, name in own}


def _parsed(source: bytes) -> ast.AST:
    try:
        return ast.parse(source)
    except (SyntaxError, ValueError):  # the game loaded, so it does not import this file
        return ast.Pass()


def _nodes(top: ast.AST) -> list[ast.AST]:
    nodes = [top]
    for node in nodes:
        if not isinstance(node, ast.JoinedStr):  # a piece of an f-string is no whole id
            nodes += ast.iter_child_nodes(node)
    return nodes


def _id(node: ast.AST) -> Iterator[tuple[int, str]]:
    match node:
        case ast.Constant(str(text)) if RULE_ID.fullmatch(text):
            yield node.lineno, text


def _cited(node: ast.AST, citing: Collection[str]) -> Iterator[tuple[int, str]]:
    """What is written straight into a citation, in whatever shape."""
    if isinstance(node, ast.Call) and (called := _name(node.func)) in citing:
        for each in node.args[_CITING[called] :]:
            if isinstance(each, ast.Constant) and isinstance(each.value, str):
                yield each.lineno, each.value


def _given_as_rules(nodes: list[ast.AST]) -> set[str]:
    """Follows each citation back through the names that it was assigned to or passed as."""
    values: dict[str, list[ast.expr]] = defaultdict(list)
    parameters: dict[str, list[str]] = {}
    waiting: list[ast.expr] = [ast.Name(name) for name in _RULE_NAMES]
    for node in nodes:
        match node:
            case ast.FunctionDef(name, arguments):
                parameters[name] = [each.arg for each in arguments.args if each.arg != "self"]
            case ast.ClassDef(name, body=body):
                parameters[name] = [_name(f.target) for f in body if isinstance(f, ast.AnnAssign)]
            case ast.Assign([target], value) | ast.AnnAssign(target, _, ast.expr() as value):
                values[_name(target)].append(value)
    for call in (node for node in nodes if isinstance(node, ast.Call)):
        called = _name(call.func)
        if called in _CITING and called not in parameters:
            waiting += call.args[_CITING[called] :]
        named = zip(parameters.get(called, ()), call.args, strict=False)
        for key, value in (*named, *((each.arg, each.value) for each in call.keywords)):
            waiting += [value] if key in _RULE_NAMES else []
    given = set()
    while waiting:
        match waiting.pop():
            case ast.Constant(str(text)):
                given.add(text)
            case ast.Name(name) | ast.Attribute(attr=name):
                waiting += values.pop(name, ())
            case ast.Tuple(parts) | ast.List(parts) | ast.BoolOp(_, parts) | ast.Dict(_, parts):
                waiting += parts
            case ast.IfExp(_, first, second):
                waiting += first, second
            case ast.Starred(inner) | ast.Subscript(inner):
                waiting.append(inner)
    return given


def _name(node: ast.expr) -> str:
    return getattr(node, "id", None) or getattr(node, "attr", "")
