"""Every public name has an entry in the API reference, and an example that uses it and is true."""

import ast
import doctest
import re
import sys
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

import pytest
from bs4 import BeautifulSoup

from tablejudge import core, kit
from tablejudge.kit import reactions
from tablejudge.site.search.passages import passages

ROOT = Path(__file__).resolve().parents[1]
PAGES = sorted((ROOT / "docs/manual/reference").glob("*.md"))
PUBLIC = [f"{m.__name__}.{name}" for m in (core, kit, reactions) for name in m.__all__]


class Entry(NamedTuple):
    name: str  # or a heading
    page: Path
    opening: str  # the code at the top of its page
    session: str


def blocks(language, text):
    return "".join(re.findall(rf"(?ms)^```{language}\b[^\n]*\n(.*?)^```", text))


def entries_of(page):
    top, *rest = re.split(r"(?m)^(?::::|##) (.+)$", page.read_text("utf-8"))
    for name, text in zip(rest[::2], rest[1::2], strict=True):
        yield Entry(name, page, blocks("python", top), blocks("pycon", text))


EXAMPLES = [entry for page in PAGES for entry in entries_of(page)]
ENTRIES = [entry for entry in EXAMPLES if entry.name.startswith("tablejudge.")]


def test_each_public_name_has_one_entry_and_nothing_else_has():
    assert sorted(entry.name for entry in ENTRIES) == sorted(PUBLIC)


@pytest.mark.parametrize("entry", ENTRIES, ids=lambda entry: entry.name)
def test_an_example_uses_its_name_and_shows_a_result(entry):
    examples = doctest.DocTestParser().get_examples(entry.session)
    nodes = ast.walk(ast.parse("".join(example.source for example in examples)))
    used = {ast.unparse(node) for node in nodes if isinstance(node, ast.Attribute)}
    assert ".".join(entry.name.split(".")[-2:]) in used
    assert any(example.want for example in examples)


@pytest.mark.parametrize("entry", EXAMPLES, ids=lambda entry: entry.name)
def test_an_example_gives_what_it_shows(entry, monkeypatch):
    module = ModuleType("example")
    monkeypatch.setitem(sys.modules, module.__name__, module)
    exec(entry.opening, vars(module))
    test = doctest.DocTestParser().get_doctest(entry.session, {}, entry.name, entry.page.name, 0)
    test.globs = vars(module)  # not a copy: an example may replace what the opening defines
    report = []
    result = doctest.DocTestRunner(verbose=False).run(test, out=report.append)
    assert not result.failed, "".join(report)


def test_the_index_leads_to_every_page_and_search_to_the_index_alone():
    index = ROOT / "docs/manual/reference/index.md"
    for page in {*PAGES} - {index}:
        assert f"]({page.name})" in index.read_text("utf-8")
        assert passages(page.read_text("utf-8")) == []
    assert passages(index.read_text("utf-8"))


def test_the_built_pages_have_each_name_with_its_signature(built_site):
    pages = (built_site / "manual/reference").glob("*/index.html")
    html = BeautifulSoup("".join(page.read_text("utf-8") for page in pages), "html.parser")
    assert {heading.get("id") for heading in html.select("h2")} >= {*PUBLIC}
    choice = html.find(id="tablejudge.core.Choice").find_next(class_="doc-signature")
    assert "".join(choice.text.split()) == "Choice(label:str,value:T,arguments:Data)"
    assert not html.select("autoref")  # nothing would resolve one
