"""The starter site in a temporary folder, for tests to edit and build."""

import json
import os
import subprocess
import sys
from html.parser import HTMLParser
from io import BytesIO
from pathlib import Path
from urllib.parse import unquote, urljoin, urlsplit

from babel.messages.pofile import read_po, write_po

from tablejudge.content.config import read_config
from tablejudge.content.library import load_library
from tablejudge.site.assets import no_assets
from tablejudge.site.build import build_site
from tablejudge.site.starter import new_site

FIRE = "docs/campfire/fire.md"
HOSTILE = "</script><img src=x onerror=\"window.ran=1\"> & 'q' {#a} *b* ``` {{ 1 }}"
_LINKS = """
See [the FAQ](faq.md), [again](../faq/), [home](../index.md) and [a rule](fire.md#fire.toast).
![Logo](../assets/logo.svg) <img src="../../assets/logo.svg" alt="Logo">
"""


class Campsite:
    def __init__(self, root: Path, *, start: bool = True):
        self.root = root
        self.config = root / "mkdocs.yml"
        if start:
            new_site(root)

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")

    def edit(self, name, old, new):
        text = (self.root / name).read_text(encoding="utf-8")
        assert old in text
        self.write(name, text.replace(old, new))

    def entry(self, name, *, player="Ann", prose=False, **keys):
        """An entry under fire.stoke in which a twig is burnt, with `keys` on top."""
        data = {"game": "campfire", "question": f"What of {name}?", "answer": "It burns."}
        data["rules"] = ["fire.stoke"]
        if not prose:
            data["setup"] = {"players": {player: {"wood": ["twig"]}}}
            data["steps"] = [{"stoke": {"player": player}}]
            data["expect"] = {"state": {"heat": 1}}
        data |= {key.replace("_", "-"): value for key, value in keys.items()}
        self.write(f"scenarios/campfire/fire/{name}.json", json.dumps(data))

    def site(self):
        library = load_library(self.config)
        assert [problem for problem in library.problems if problem.severity != "warning"] == []
        return build_site(library, read_config(self.config), assets=no_assets(library.rulebooks))

    def run(self, *command, python=sys.executable, check=True, **env):
        """`python -m COMMAND` in the site's folder."""
        result = subprocess.run(
            [python, "-m", *map(str, command)],
            cwd=self.root,
            env=os.environ | {"NO_MKDOCS_2_WARNING": "1", "TABLEJUDGE_KEEP_GOING": ""} | env,
            capture_output=True,
            encoding="utf-8",
        )
        assert not check or result.returncode == 0, result.stdout + result.stderr
        return result

    def build(self, folder="site", **options):
        self.run("mkdocs", "build", "--strict", "-d", folder, **options)
        return self.root / folder

    def commit(self, date):
        commit_all(self.root, date)


def reprinted(root):
    """In three editions. The second allows heat 7, and the third adds rain."""
    camp = Campsite(root)
    editions = 'Edition("1"), Edition("2", note="Only its changes are known."), Edition("3")'
    camp.edit("campfire.py", "    Effect,\n", "    Edition,\n    Effect,\n")
    camp.edit("campfire.py", "    steps=[STOKE],", f"    steps=[STOKE], editions=[{editions}],")
    camp.edit("campfire.py", "<= HOTTEST", '<= HOTTEST + (camp.referee.edition >= "2")')
    camp.edit(FIRE, "in any order.\n", f"in any order.\n{_LINKS}")
    camp.write(
        "docs/campfire/editions/2/fire.md",
        "## Never past seven {#fire.limit standing=official source=leaflet}\n\n"
        "You may not [[fire.stoke|stoke]] with wood that would take the heat above 7.\n",
    )
    camp.write(
        "docs/campfire/editions/3/fire.md",
        "## Rain {#fire.rain standing=official source=leaflet}\n\nRain puts the fire out.\n",
    )
    later = "from-edition:\n  '2': {answer: 'Yes, to 7.', expect: {verdict: resolved}}\nreviewed:"
    camp.edit("scenarios/campfire/fire/too-hot.yaml", "reviewed:", later)
    return camp


def commit_all(folder, date="2026-01-01"):
    env = os.environ | {f"GIT_{who}_DATE": f"{date}T12:00:00Z" for who in ("AUTHOR", "COMMITTER")}
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for command in (["init"], ["add", "."], [*identity, "commit", "--no-gpg-sign", "-m", date]):
        subprocess.run(["git", *command], cwd=folder, env=env, check=True, capture_output=True)


class Document(HTMLParser):
    """A page's start tags, as (name, attributes), and its text."""

    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data

    def values(self, attribute):
        return [given[attribute] for _, given in self.tags if given.get(attribute)]


def broken_links(site):
    """Every address in a built site that leads to no file, or to no anchor, or to two."""
    pages = {path: Document(path.read_text(encoding="utf-8")) for path in site.rglob("index.html")}
    anchors = {path: page.values("id") for path, page in pages.items()}
    broken = []
    for path, page in pages.items():
        for address in {*page.values("href"), *page.values("src")}:
            url = urlsplit(urljoin(f"/sub/{path.relative_to(site).as_posix()}", address))
            if url.scheme:
                continue
            target = site / unquote(url.path).removeprefix("/sub/")
            target = target / "index.html" if target.is_dir() else target
            count = anchors.get(target, []).count(unquote(url.fragment))
            is_scenario = url.fragment.startswith("s1.")
            if not target.is_file() or (url.fragment and not is_scenario and count != 1):
                broken.append(f"{path.relative_to(site)}: {address}")
    return broken


def messages(file):
    """Of a PO file."""
    return [each for each in read_po(BytesIO(file.read_bytes())) if each.id]


def fill(file, texts):
    """`texts` are by context, or by context and a word of the original. No longer fuzzy."""
    catalogue = read_po(BytesIO(file.read_bytes()))
    for key, text in texts.items():
        context, word = key if isinstance(key, tuple) else (key, "")
        (message,) = (m for m in catalogue if m.id and m.context == context and word in m.id)
        message.string = text
        message.flags.discard("fuzzy")
    with file.open("wb") as stream:
        write_po(stream, catalogue)
