"""`export`: what it writes, and what it will not touch."""

import json

import pytest

from support.campsite import FIRE, Campsite, Document, broken_links, reprinted
from tablejudge.content.model import Refusal
from tablejudge.site.addresses import moves, relinked
from tablejudge.site.export import export
from tablejudge.site.folders import read_folder

pytestmark = pytest.mark.runtime


@pytest.fixture
def out(tmp_path):
    return Campsite(tmp_path / "out", start=False)


def article(site, page):
    html = (site / page).read_text(encoding="utf-8")
    found = Document(html.partition("<article")[2].rpartition("</article>")[0])
    return found.text.split(), found.values("href"), found.values("src")


def test_material_builds_the_same_pages_from_the_export_with_no_plugin(camp, out):
    links = "[FAQ](faq.md) ![Logo](../assets/logo.svg) [About][a]\n\n[a]: ../about.md\n\nThe fire"
    camp.edit(FIRE, "The fire starts", f"{links} starts")
    camp.write("docs/about.md", "# About\n\n[Tie](campfire/fire.md#campfire/fire/tie)\n")
    for number in range(60):  # so that the rulings get pages of their own
        camp.entry(f"many-{number}")
    export(camp.config, out.root)
    assert "tablejudge:" not in out.config.read_text(encoding="utf-8")
    exported, direct = out.build(), camp.build()
    assert broken_links(exported) == []
    pages = [path.relative_to(direct) for path in direct.rglob("index.html")]
    assert len(pages) == 11
    for page in (*pages, "campfire/fire/too-hot.ruling.html"):
        assert article(exported, page) == article(direct, page)


def test_tags_inherited_settings_and_overrides_are_carried_over(camp, out):
    camp.write("base.yml", "site_author: !ENV [AUTHOR, nobody]\ntheme: {custom_dir: mine}\n")
    camp.write("mine/partials/copyright.html", "My own footer")
    camp.edit("mkdocs.yml", "site_name:", "INHERIT:\tbase.yml\t# a note\nsite_name:")
    fence = "{name: m, class: m, format: !!python/name:pymdownx.superfences.fence_code_format ''}"
    camp.edit("mkdocs.yml", ".superfences", f".superfences: {{custom_fences: [{fence}]}}")
    export(camp.config, out.root)
    home = (out.build(AUTHOR="A. Uthor") / "index.html").read_text(encoding="utf-8")
    assert 'content="A. Uthor"' in home
    assert "My own footer" in home


def test_exporting_again_drops_its_own_old_files_and_keeps_others(camp, out):
    camp.write("docs/campfire/more.md", "# More\n")
    out.write("notes.txt", "Mine.")
    export(camp.config, out.root)
    out.write("docs/mine.md", "Mine.")
    (camp.root / "docs/campfire/more.md").unlink()
    camp.edit(FIRE, "dies down", "goes out")
    export(camp.config, out.root)
    files = read_folder(out.root)
    assert files["notes.txt"] == files["docs/mine.md"] == b"Mine."
    assert not (out.root / "docs/campfire/more").exists()
    assert len([*out.root.glob("docs/assets/tablejudge/campfire.*.json")]) == 1
    assert b"goes out" in files["docs/campfire/fire/index.md"]


@pytest.mark.parametrize("name", ["mkdocs.yml", "docs/index.md", "docs", "docs/campfire"])
def test_a_file_in_the_way_stops_the_export_before_it_writes(camp, out, name):
    out.write(name, "Mine.")
    with pytest.raises(Refusal, match=f"{name}:1: An export would replace this"):
        export(camp.config, out.root)
    assert read_folder(out.root) == {name: b"Mine."}


def test_an_exported_file_that_was_edited_is_not_overwritten(camp, out):
    export(camp.config, out.root)
    out.edit("docs/index.md", "Settle it", "Edited")
    before = read_folder(out.root)
    with pytest.raises(Refusal, match=r"index\.md"):
        export(camp.config, out.root)
    assert read_folder(out.root) == before


def test_a_record_that_names_files_outside_the_folder_is_not_obeyed(camp, out):
    export(camp.config, out.root)
    record = json.loads((out.root / ".tablejudge-export.json").read_bytes())
    logo = camp.root / "docs/assets/logo.svg"
    outside = dict.fromkeys(
        [str(logo), "../camp/docs/assets/logo.svg"], record["docs/assets/logo.svg"]
    )
    out.write(".tablejudge-export.json", json.dumps(record | outside))
    export(camp.config, out.root)
    assert logo.exists()


@pytest.mark.parametrize("folder", [".", "docs", "docs/out", "scenarios/out", "campfire.py"])
def test_the_site_is_never_exported_over_itself(camp, folder):
    before = read_folder(camp.root)
    with pytest.raises(Refusal):
        export(camp.config, camp.root / folder)
    assert read_folder(camp.root) == before


def test_a_site_with_a_mistake_is_not_exported(camp, out):
    camp.edit(FIRE, "[[fire.stoke|", "[[fire.stok|")
    with pytest.raises(Refusal, match=r"fire\.md:14: Unknown rule"):
        export(camp.config, out.root)
    assert not out.root.exists()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('[x](b.md#c "t")', '[x](../b/index.md#c "t")'),
        ("[x](<a b.png>)", "[x](<../a%20b.png>)"),
        ("[x]: b.md", "[x]: ../b/index.md"),
        ("`[x](b.md)` [x](#c) [x](https://e.org/b.md) [x](../b/)", None),
        ('<section class="tj-entry">[x](b.md)</section>', None),
    ],
)
def test_links_follow_their_pages(text, expected):
    assert relinked(text, "g/a.md", moves(["g/a.md", "g/b.md"])) == (expected or text)


@pytest.mark.runtime
def test_an_export_has_every_edition_and_no_overlay(tmp_path):
    export(reprinted(tmp_path / "camp").config, tmp_path / "out")
    site = Campsite(tmp_path / "out", start=False).build()
    assert broken_links(site) == []
    assert "Rain" in (site / "campfire/3/fire/index.html").read_text(encoding="utf-8")
    assert not (site / "campfire/editions").exists()
