"""A site in two languages, as it is built."""

import re

import pytest

from support.campsite import FIRE, Document, broken_links, fill
from tablejudge.cli import main

pytestmark = pytest.mark.runtime


def test_each_language_is_a_site_of_its_own(camp):
    camp.write("docs/guide/long.md", "# A long guide\n\nOnly in English.\n")
    camp.write("docs/about.md", "# About\n\nWe play.\n")
    camp.edit("mkdocs.yml", "plugins:", "site_url: https://example.org/sub/\nplugins:")
    main(["translate", "de"])
    fill(camp.po, {"fire.toast text": 'Rösten. <img src="https://example.org/x" onerror="go()">'})
    home = "# Klärt es\n\nSucht die Regel.\n{: onclick='go()'}"
    own = {"index.md prose": home, "site name": "Regeln <b>"}
    fill(camp.po.with_name("_site.po"), own)
    camp.edit(FIRE, "one piece", "two pieces")
    site = camp.build()

    def read(path):
        return (site / path).read_text("utf-8")

    chapter, english = (Document(read(f"{top}campfire/fire/index.html")) for top in ("de/", ""))
    assert chapter.values("lang")[0] == "de"
    assert {*chapter.values("id")} == {*english.values("id")}
    assert "Nachlegen" in chapter.text and "Nachlegen" not in english.text
    assert next(a for _, a in chapter.tags if a.get("id") == "game.win")["lang"] == "en"
    assert chapter.values("href").count("../../../campfire/fire/#fire.stoke") == 1
    for page in ("", "campfire/fire/", "campfire/faq/", "campfire/booklet/", "search/"):
        html = read(f"de/{page}index.html")
        assert "Inoffiziell, von einem Modell." in html
        assert "go()" not in html and "Regeln <b>" not in html
    assert "Klärt es" in read("de/index.html")
    for page in ("", "search/"):  # the policy for a translator's HTML spares the site's own
        ours, theirs = (
            {t for t, _ in Document(read(f"{top}{page}index.html")).tags} for top in ("", "de/")
        )
        assert ours <= theirs
        assert read(f"de/{page}index.html").count("<form") == read(f"{page}index.html").count(
            "<form"
        )
    assert "noch nicht" in Document(read("de/campfire/index.html")).text
    assert re.search(r'<div lang="en">\s*<p>We play', read("de/about/index.html"))
    assert "Only in English" not in read("de/guide/long/index.html")
    assert "Nachlegen" in read("de/search/index.json")
    assert "Nachlegen" not in read("search/index.json")
    assert '"de/' not in read("tablejudge-offline.js")
    assert '"campfire/fire/index.html"' in read("de/tablejudge-offline.js")
    assert "/sub/de/campfire/fire/" in read("de/sitemap.xml")
    assert (site / "de/manifest.webmanifest").exists()
    assert broken_links(site) == []


def test_a_site_written_in_german_alone_speaks_german(camp):
    camp.edit("mkdocs.yml", "[en, de]", "[de]")
    camp.po.unlink()
    camp.write("translations/de/_site.po", 'msgid "Booklet to print"\nmsgstr "Unser Heft"\n')
    site = camp.build()
    page = Document((site / "campfire/fire/index.html").read_text("utf-8"))
    assert page.values("lang")[0] == "de"
    assert "Unser Heft" in page.text
    assert not (site / "de").exists()


def test_an_export_is_in_the_original_and_says_so(camp, tmp_path, capsys):
    camp.edit("mkdocs.yml", "[en, de]", "[de, en]")
    camp.po.unlink()
    assert main(["export", str(tmp_path / "plain")]) == 0
    assert "leaves out: en" in capsys.readouterr().err
    assert "language: de" in (tmp_path / "plain/mkdocs.yml").read_text("utf-8")


def test_check_takes_a_po_file(camp, capsys):
    fill(camp.po, {"campfire/fire/tie answer": "Siehe [[fire.nichts]]."})
    assert main(["check", "translations/de/campfire.po"]) == 2
    assert re.search(r"campfire.po:\d+: .*fire.nichts", capsys.readouterr().err)


def test_a_glossary_term_is_translated_and_flagged_like_a_rule(camp):
    camp.write("docs/campfire/glossary.yaml", "heat: How hot it is.\n")
    main(["translate", "de"])
    fill(camp.po, {"term:heat name": "Hitze", "term:heat text": "Wie heiß es ist."})
    camp.edit("docs/campfire/glossary.yaml", "How hot", "How very hot")
    page = Document((camp.build() / "de/campfire/glossary/index.html").read_text("utf-8"))
    assert "Wie heiß es ist." in page.text and "term-heat" in page.values("id")
    assert any(given.get("class") == "tj-notice" for _, given in page.tags)
