"""What a module imports, read from its source.

Standard library alone: this file also runs inside Pyodide, to read Pyodide's own library.
"""

from __future__ import annotations

import ast
import encodings
import pkgutil
from collections.abc import Iterable
from encodings.aliases import aliases
from importlib.util import resolve_name
from typing import Any, NamedTuple

_CODECS = {module.name for module in pkgutil.iter_modules(encodings.__path__)}
_CATCHES_IMPORTS = {"ImportError", "ModuleNotFoundError", "Exception", "BaseException"}
_BRANCHES = (ast.If, ast.Try, ast.With, ast.Match, ast.For, ast.While, ast.expr)


class Import(NamedTuple):
    module: str
    line: int
    # It may be no module at all, like the `b` of `from a import b`.
    guessed: bool = False
    # A `try` block lets the code go on without it.
    guarded: bool = False
    # In an `except` block: the modules whose absence leads here.
    instead_of: tuple[str, ...] = ()
    # Within an `if` or the like, so the code around it may run without it.
    conditional: bool = False


class Block(NamedTuple):
    """Code that runs together: a module's top level, or its functions of one name."""

    imports: list[Import]
    names: set[str]


# A module's blocks by function name. The top level is under TOP.
Blocks = dict[str, Block]
TOP = ""


def scan(source: bytes, module: str, *, is_package: bool) -> Blocks:
    scanner = _Scanner(module if is_package else module.rpartition(".")[0])
    scanner.visit(ast.parse(source))
    return scanner.blocks


def blocks_to_json(blocks: Blocks) -> dict[str, Any]:
    return {name: [block.imports, sorted(block.names)] for name, block in blocks.items()}


def blocks_from_json(data: dict[str, Any]) -> Blocks:
    return {
        name: Block([Import(*found) for found in imports], set(names))
        for name, (imports, names) in data.items()
    }


class _Scanner(ast.NodeVisitor):
    def __init__(self, package: str) -> None:
        self.package = package
        self.block = Block([], set())
        self.blocks = {TOP: self.block}
        self.owner = TOP
        self.guarded = False
        self.instead_of: tuple[str, ...] = ()
        self.conditional = False

    def visit(self, node: ast.AST) -> None:
        before = self.conditional
        self.conditional |= isinstance(node, _BRANCHES)
        super().visit(node)
        self.conditional = before

    def visit_Import(self, node: ast.Import) -> None:
        for alias in node.names:
            self._add(alias.name, node)

    def visit_ImportFrom(self, node: ast.ImportFrom) -> None:
        module = self._absolute("." * node.level + (node.module or ""))
        self._add(module, node)
        for alias in node.names:
            self.block.names.add(alias.name)
            self._add(f"{module}.{alias.name}", node, guessed=True)

    def visit_Call(self, node: ast.Call) -> None:
        if _last_name(node.func) in ("import_module", "__import__"):
            match node.args:
                case [ast.Constant(str(module)), *_]:
                    self._add(self._absolute(module), node)
        self.generic_visit(node)

    def visit_Constant(self, node: ast.Constant) -> None:
        # A codec is imported by its name, from C, when it is first used.
        if isinstance(node.value, str) and len(node.value) < 24 and self.package != "encodings":
            name = encodings.normalize_encoding(node.value.lower())
            if (codec := aliases.get(name, name)) in _CODECS:
                self._add(f"encodings.{codec}", node, guessed=True)

    def visit_Name(self, node: ast.Name) -> None:
        self.block.names.add(node.id)

    def visit_Attribute(self, node: ast.Attribute) -> None:
        self.block.names.add(node.attr)
        self.visit(node.value)

    def visit_If(self, node: ast.If) -> None:
        match node.test:
            case (
                ast.Name("TYPE_CHECKING")
                | ast.Attribute(attr="TYPE_CHECKING")
                | ast.Compare(ast.Name("__name__"), [ast.Eq()], [ast.Constant("__main__")])
            ):
                self._visit_all(node.orelse)
            case _:
                self.generic_visit(node)

    def visit_Try(self, node: ast.Try) -> None:
        before, start = (self.guarded, self.instead_of), len(self.block.imports)
        guarded = any(_catches_imports(handler.type) for handler in node.handlers)
        self.guarded |= guarded
        self._visit_all(node.body)
        self.guarded = before[0]
        if guarded and all(isinstance(s, ast.Import | ast.ImportFrom) for s in node.body):
            tried = self.block.imports[start:]
            self.instead_of = tuple(found.module for found in tried if not found.guessed)
        self._visit_all(node.handlers)
        self.instead_of = before[1]
        self._visit_all([*node.orelse, *node.finalbody])

    def visit_ClassDef(self, node: ast.ClassDef) -> None:
        outer, self.owner = self.owner, node.name
        self.generic_visit(node)
        self.owner = outer

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> None:
        self._visit_all([*node.decorator_list, node.args])
        outer = self.block
        if outer is self.blocks[TOP]:
            # Nobody calls a special method by name: it runs if its class is used.
            name = self.owner if node.name.endswith("__") else node.name
            self.block = self.blocks.setdefault(name or node.name, Block([], set()))
        self._visit_all(node.body)
        self.block = outer

    visit_AsyncFunctionDef = visit_FunctionDef

    def _visit_all(self, nodes: Iterable[ast.AST]) -> None:
        for node in nodes:
            self.visit(node)

    def _add(self, module: str, node: ast.stmt | ast.expr, *, guessed: bool = False) -> None:
        found = Import(
            module, node.lineno, guessed, self.guarded, self.instead_of, self.conditional
        )
        self.block.imports.append(found)

    def _absolute(self, module: str) -> str:
        try:
            return resolve_name(module, self.package)
        except ImportError:
            return module


def _last_name(node: ast.expr) -> str:
    return getattr(node, "id", None) or getattr(node, "attr", "")


def _catches_imports(caught: ast.expr | None) -> bool:
    if isinstance(caught, ast.Tuple):
        return any(map(_catches_imports, caught.elts))
    return caught is None or _last_name(caught) in _CATCHES_IMPORTS
