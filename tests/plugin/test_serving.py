"""`mkdocs serve`: after any edit, it hands out what a fresh start would."""

import os
import re
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from urllib.error import HTTPError
from urllib.parse import quote
from urllib.request import ProxyHandler, build_opener

import pytest

from support.campsite import FIRE, Document, fill, reprinted

pytestmark = pytest.mark.runtime

TOO_HOT = "scenarios/campfire/fire/too-hot.yaml"
CHAPTER = "campfire/fire/"
# As a server's first build, with the site's folder and address given.
FRESH = """
import sys
from mkdocs.commands.build import build
from mkdocs.config import load_config
config = load_config(site_dir=sys.argv[1])
config.plugins.on_startup(command="serve", dirty=False)
config.site_url = sys.argv[2]
build(config, serve_url=sys.argv[2])
"""
RELOADER = re.compile(rb"(?s)<script>\nvar livereload.*?livereload\((\d+), \d+\);\n</script>")


class Server:
    def __init__(self, camp, url, process):
        self.camp, self.url, self.process = camp, url, process
        self.scratch = camp.root.with_name("scratch")

    @property
    def log(self):
        return (self.scratch / "log").read_text(encoding="utf-8")

    def get(self, path):
        try:
            reply = build_opener(ProxyHandler({})).open(self.url + quote(path), timeout=90)
        except HTTPError as error:
            reply = error
        with reply:
            return reply.read()

    def until(self, is_done):
        deadline = time.monotonic() + 90
        while not is_done():
            assert self.process.poll() is None and time.monotonic() < deadline, self.log
            time.sleep(0.1)

    def wait_for(self, page, words):
        self.until(lambda: words in Document(self.get(page).decode()).text)
        return Document(self.get(page).decode()).text

    def assert_fresh(self):
        fresh = self.scratch / "fresh"
        command = [sys.executable, "-c", FRESH, fresh, self.url]
        subprocess.run(command, cwd=self.camp.root, check=True, capture_output=True)
        (served,) = self.scratch.glob("mkdocs_*")
        # The list for offline use comes last, as asking for it brings all else up to date.
        names = sorted(files_in(fresh), key=lambda name: name.endswith("tablejudge-offline.js"))
        for name in names:
            assert RELOADER.sub(b"", self.get(name)) == (fresh / name).read_bytes(), name
        assert files_in(served) == {*names}


def files_in(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


@contextmanager
def serving(camp):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        address = f"127.0.0.1:{spare.getsockname()[1]}"
    command = [sys.executable, "-m", "mkdocs", "serve", "--livereload", "-a", address]
    (scratch := camp.root.with_name("scratch")).mkdir()
    env = os.environ | {"TMPDIR": str(scratch)}
    with (
        (scratch / "log").open("wb") as log,
        subprocess.Popen(command, cwd=camp.root, env=env, stderr=log) as process,
    ):
        try:
            server = Server(camp, f"http://{address}/", process)
            server.until(lambda: "Serving on" in server.log)
            yield server
        finally:
            process.terminate()


def test_entries_rules_and_commits_show_without_a_whole_build(camp):
    camp.commit("2026-01-01")
    with serving(camp) as server:
        assert f"desk is at {server.url}editors-desk/" in server.log
        camp.entry("new", answer="See [this](fire.md#gone).")
        assert "no such anchor" in server.wait_for(CHAPTER, "What of new?")
        camp.edit(TOO_HOT, "[log]", "[lug]")
        server.wait_for("editors-desk/", "Did you mean “log”?")
        server.assert_fresh()

        camp.edit(TOO_HOT, "[lug]", "[log]")
        camp.entry("new", question="Newer?", answer="See [this](fire.md#fire.limit).")
        (camp.root / "scenarios/campfire/fire/tie.yaml").unlink()
        camp.edit(FIRE, "dies down", "goes out")
        assert "to mend" not in server.wait_for(CHAPTER, "goes out")
        assert "Newer?" not in server.wait_for("campfire/changes/", "What changed")
        camp.commit("2026-01-02")
        server.wait_for("campfire/changes/", "Newer?")
        server.assert_fresh()
        assert server.log.count("Building documentation") == 1

        camp.edit("campfire.py", "def toast(", "def toast((")
        assert "Newer?" in server.wait_for(CHAPTER, "SyntaxError")  # the site as last saved


def test_titles_pages_settings_and_code_show_as_in_a_fresh_build(camp):
    with serving(camp) as server:
        camp.edit(FIRE, "\n# ", "\n# Renamed ")
        server.wait_for("campfire/faq/", "Renamed")
        server.assert_fresh()

        camp.write("docs/campfire/more.md", "# More\n\nSoon.\n")
        server.wait_for("campfire/more/", "Soon.")
        camp.edit("mkdocs.yml", "plugins:", "copyright: Ours alone\nplugins:")
        server.wait_for(CHAPTER, "Ours alone")
        camp.edit("campfire.py", "would take the heat", "would send the heat")
        server.wait_for(CHAPTER, "would send the heat")
        camp.entry("after")
        server.wait_for(CHAPTER, "What of after?")
        server.assert_fresh()


def test_a_page_that_is_gone_shows_the_problems_and_comes_back(camp):
    with serving(camp) as server:
        for name, words in ((FIRE, "This page is not here"), ("mkdocs.yml", "cannot be built")):
            (camp.root / name).rename(camp.root / "away")
            assert "to mend" in server.wait_for(CHAPTER, words)
            seen = int(RELOADER.search(server.get(CHAPTER))[1])
            (camp.root / "away").rename(camp.root / name)
            assert int(server.get(f"livereload/{seen}/1")) > seen  # as the page's script asks
            assert "to mend" not in server.wait_for(CHAPTER, "dies down")


def test_a_hook_sees_a_whole_build_after_each_save(camp):
    hook = "def on_post_build(config):\n    open(config.site_dir + '/n.txt', 'w').write(count())\n"
    count = "def count():\n    return str(len(__import__('os').listdir('scenarios/campfire')))\n"
    camp.write("hook.py", hook + count)
    camp.edit("mkdocs.yml", "plugins:", "hooks: [hook.py]\nplugins:")
    with serving(camp) as server:
        before = int(server.get("n.txt"))
        camp.write("scenarios/campfire/a.yaml", "question: Why?\nanswer: So.\ntopic: Other\n")
        server.wait_for("n.txt", str(before + 1))


def test_the_server_shows_warnings_and_drafts_and_outlives_mistakes(camp):
    camp.edit("mkdocs.yml", "plugins:", "draft_docs: next.md\nplugins:")
    camp.write("docs/campfire/next.md", "## Next {#next.one standing=editorial}\n\nSoon.\n")
    camp.entry("idle", expect={"state": {}})
    built = camp.build("../out") / "campfire/fire/index.html"
    assert "cannot fail" not in built.read_text(encoding="utf-8")
    with serving(camp) as server:
        wait_for = server.wait_for
        wait_for("campfire/fire/", "cannot fail")
        wait_for("campfire/next/", "Copy link")
        (camp.root / "docs/about.md").write_bytes("Про".encode() + "Можно ли?".encode("cp1251"))
        wait_for("about/", "docs/about.md:1: ")
        camp.edit("campfire.py", "    camp.toasts[player] += 1", "    while True: pass")
        assert "exactly-six.yaml" in wait_for("campfire/fire/", "endless loop")
        camp.edit("campfire.py", "    while True: pass", "    camp.toasts[player] += 1")
        camp.edit(FIRE, "dies down", "goes out")
        assert "endless loop" not in wait_for("campfire/fire/", "goes out")


def test_no_language_is_served_stale(camp):
    shutil.rmtree(camp.root / "translations", ignore_errors=True)
    settings = re.sub(r" +languages:.*\n", "", camp.config.read_text("utf-8"))
    camp.write(
        "mkdocs.yml", settings.replace("      games:", "      languages: [en, de]\n      games:")
    )
    with serving(camp) as server:
        camp.run("tablejudge", "translate", "de", "campfire")
        fill(
            camp.root / "translations/de/campfire.po", {"fire.toast text": "Wer 6 trifft, röstet."}
        )
        server.wait_for(f"de/{CHAPTER}", "Wer 6 trifft")
        camp.edit(FIRE, "dies down", "goes out")
        server.wait_for(CHAPTER, "goes out")
        assert b"../../../campfire/fire/#fire.toast" in server.get(f"de/{CHAPTER}")
        assert "“fire.toast text” has been reworded" in server.wait_for("editors-desk/", "desk")
        server.assert_fresh()
        assert server.log.count("Building documentation") == 1


def test_a_save_reaches_every_edition_without_a_whole_build(tmp_path):
    camp = reprinted(tmp_path / "camp")
    with serving(camp) as server:
        camp.edit(FIRE, "dies down", "goes out")
        server.wait_for("campfire/3/fire/", "goes out")
        camp.edit("docs/campfire/editions/2/fire.md", "above 7", "over 7")
        server.wait_for("campfire/3/compare/1/", "over 7")
        server.assert_fresh()
        assert server.log.count("Building documentation") == 1
