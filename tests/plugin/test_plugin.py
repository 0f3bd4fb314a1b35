"""`mkdocs build`, on sites with and without mistakes."""

import pytest

from support.campsite import FIRE, Document, broken_links

pytestmark = pytest.mark.runtime

TOO_HOT = "scenarios/campfire/fire/too-hot.yaml"


def line_of(camp, name, words):
    lines = (camp.root / name).read_text(encoding="utf-8").split("\n")
    return f"{name}:{next(n for n, line in enumerate(lines, 1) if words in line)}: "


def failure(camp):
    result = camp.run("mkdocs", "build", check=False)
    assert result.returncode == 1
    assert not (camp.root / "site").exists()
    return result.stderr


def test_the_build_fails_with_the_file_and_line_of_every_mistake(camp):
    mistakes = [
        (TOO_HOT, "verdict: illegal", "verdict: resolved"),
        (FIRE, "[[fire.stoke|", "[[fire.stok|"),
        ("scenarios/campfire/fire/tie.yaml", "rules: [game.win]", "rules: [game.wins]"),
        ("campfire.py", '"fire.toast", "yes"', '"fire.roast", "yes"'),
        ("scenarios/campfire/fire/which-wood.yaml", "[twig, log]", "[twigg, log]"),
    ]
    for mistake in mistakes:
        camp.edit(*mistake)
    said = failure(camp)
    assert "Traceback" not in said
    for name, _, wrong in mistakes:
        assert line_of(camp, name, wrong) in said


def test_an_import_that_the_browser_lacks_fails_by_name(camp):
    camp.edit("campfire.py", "from dataclasses", "import jinja2\nfrom dataclasses")
    said = failure(camp)
    assert "jinja2" in said
    assert line_of(camp, "campfire.py", "import jinja2") in said


def test_a_fault_in_drawing_the_table_names_the_games_own_line(camp):
    camp.edit("campfire.py", '"Heat"), camp.heat', '"Heat"), camp.warmth')
    said = failure(camp)
    assert line_of(camp, "campfire.py", "camp.warmth") in said
    assert "Traceback" not in said


def test_flat_addresses_are_refused(camp):
    camp.edit("mkdocs.yml", "plugins:", "use_directory_urls: false\nplugins:")
    assert "use_directory_urls" in failure(camp)


def test_keep_going_shows_the_mistake_and_builds_the_rest(camp):
    camp.edit("mkdocs.yml", "      games:", "      keep_going: true\n      games:")
    camp.edit(TOO_HOT, "wood: [log]", "wood: [<lug>]")
    camp.run("mkdocs", "build")
    page = Document((camp.root / "site/campfire/fire/index.html").read_text(encoding="utf-8"))
    assert f"{line_of(camp, TOO_HOT, '<lug>')}Unknown wood “<lug>”" in page.text
    assert "Who toasts?" in page.text
    assert camp.run("mkdocs", "build", "--strict", check=False).returncode == 1


def test_a_stale_entry_does_not_stop_a_strict_build(camp):
    camp.edit(FIRE, "dies down", "goes out")
    page = (camp.build() / "campfire/fire/index.html").read_text(encoding="utf-8")
    assert "May be out of date" in page


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig"])
def test_pages_are_read_as_people_save_them(camp, encoding):
    camp.write("docs/about.md", "# About\n")
    for name in (FIRE, "docs/index.md", "docs/about.md"):
        text = (camp.root / name).read_text(encoding="utf-8") + "\nCafé.\n"
        (camp.root / name).write_bytes(text.replace("\n", "\r\n").encode(encoding))
    site = camp.build()
    for name in ("campfire/fire/index.html", "index.html", "about/index.html"):
        page = Document((site / name).read_text(encoding="utf-8"))
        assert "Café." in page.text
        assert "chapter:" not in page.text


def test_a_bare_site_with_odd_file_names_builds(camp):
    camp.write(
        "mkdocs.yml",
        "site_name: Bare\ntheme: material\nplugins:\n  tablejudge: {games: campfire.py}\n",
    )
    (camp.root / "docs/index.md").unlink()
    (camp.root / "docs/campfire/index.md").unlink()
    camp.write("docs/campfire/deep/é t.md", "# E\n\n### Odd {#odd.one standing=editorial}\n\nA.\n")
    camp.entry("naïve 100% #1", rules=["odd.one"])
    site = camp.build()
    assert broken_links(site) == []
    assert "fonts.g" not in (site / "index.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("  - tablejudge:", "  - offline\n  - tablejudge:"),
        ("\ntheme:", "  - material/offline\n\ntheme:"),
        ("\ntheme:", "hooks: [flat.py]\ntheme:"),
    ],
)
def test_whatever_turns_directory_addresses_off_is_refused(camp, old, new):
    camp.write("flat.py", "def on_config(config):\n    config.use_directory_urls = False\n")
    camp.edit("mkdocs.yml", old, new)
    assert "`offline` plugin" in failure(camp)


@pytest.mark.parametrize("setting", ["exclude_docs", "draft_docs"])
def test_nothing_on_a_hidden_page_is_published(camp, setting):
    def draft(name):
        return f"# Zebra\n\n## Zebra {{#zebra.{name} standing=editorial}}\n\nZebra {name}.\n"

    camp.edit("mkdocs.yml", "plugins:", f"{setting}: |\n  next*.md\n  /index.md\nplugins:")
    camp.write("docs/index.md", "# Zebra\n")
    camp.commit("2026-01-01")
    camp.write("docs/campfire/next.md", draft("one"))
    camp.write("docs/campfire/next-gone.md", draft("two"))
    camp.write("docs/next-year.md", "# Zebra\n")
    camp.entry("zebra", rules=["zebra.one"])
    camp.entry("both", rules=["zebra.one", "fire.stoke"])
    camp.commit("2026-01-02")
    (camp.root / "docs/campfire/next-gone.md").unlink()
    camp.commit("2026-01-03")
    site = camp.build()
    files = [path for path in site.rglob("*") if path.suffix in (".html", ".json", ".xml")]
    assert [path for path in files if b"zebra" in path.read_bytes().lower()] == []
    assert b"What of both?" in (site / "campfire/changes/index.html").read_bytes()
    assert broken_links(site) == []
    assert "both.json:1: warning: This cites zebra.one" in camp.run("tablejudge", "check").stderr
