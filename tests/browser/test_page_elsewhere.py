"""A site of one's own: installed outside the checkout, exported to Zensical, and served live."""

import os
import shutil
import socket
import subprocess
import sys
import sysconfig
import time
import venv
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect

from support.browser import ROOT, serve
from support.campsite import FIRE, Campsite, broken_links, commit_all
from support.visiting import visit

TOO_HOT = "scenarios/campfire/fire/too-hot.yaml"


def play_a_checker(page, site):
    """With her log taken away, Ann's refusal has another reason, which only the engine knows."""
    with serve(site) as url:
        visit(page, f"{url}campfire/faq/")
        page.evaluate("window.stayed = true")
        page.get_by_role("link", name="The heat is 4").click()
        checker = page.locator('[data-entry="campfire/fire/too-hot"]')
        checker.locator(".tj-open").click()
        expect(checker).to_have_attribute("data-engine", "ready")
        checker.locator(".tj-pieces [aria-label^=Remove]").first.click()
        expect(checker.locator(".tj-verdict").first).to_contain_text("Ann holds no log.")
        assert page.evaluate("window.stayed")


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """What a clone of this checkout needs to make the package, as a repository."""
    folder = tmp_path_factory.mktemp("source")
    shutil.copytree(
        ROOT / "engine", folder / "engine", ignore=shutil.ignore_patterns("__pycache__")
    )
    for file in (ROOT / "pyproject.toml", ROOT / ".gitignore", *ROOT.glob("README*")):
        shutil.copy(file, folder)
    commit_all(folder)
    return folder


def install(folder, *requirement, cwd=None):
    """A new environment with this Tablejudge, which borrows every other package from ours."""
    venv.create(folder)
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    pip = [sys.executable, "-m", "pip", "--python", python, "install", "--quiet", "--no-deps"]
    subprocess.run([*pip, *requirement], check=True, cwd=cwd)
    (package,) = folder.rglob("site-packages/tablejudge")
    package.with_name("borrowed.pth").write_text(sysconfig.get_path("purelib"))
    where = [python, "-c", "import tablejudge; print(tablejudge.__file__)"]
    assert Path(subprocess.check_output(where, text=True).strip()).is_relative_to(folder)
    return python


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_a_new_site_works_outside_the_checkout(page, source, tmp_path, origin):
    requirement = f"git+{source.as_uri()}"
    if origin == "wheel":
        command = [sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", tmp_path, source]
        subprocess.run(command, check=True)
        (requirement,) = tmp_path.glob("*.whl")
    python = install(tmp_path / "author", requirement)
    camp = Campsite(tmp_path / "my site", start=False)
    subprocess.run([python, "-m", "tablejudge", "new", "site", camp.root], check=True, cwd=tmp_path)
    camp.run("tablejudge", "check", python=python)
    play_a_checker(page, camp.build(python=python))

    # What the workflow does, on a machine that has only the site's own folder.
    runner = install(tmp_path / "runner", "-r", "requirements.txt", cwd=camp.root)
    assert broken_links(camp.build("published", python=runner)) == []
    assert (camp.root / ".github/workflows/pages.yml").is_file()


def test_zensical_builds_the_export_and_its_checker_runs(page, tmp_path):
    camp, out = Campsite(tmp_path / "camp"), Campsite(tmp_path / "out", start=False)
    camp.edit("mkdocs.yml", "# repo_url", "repo_url")
    camp.run("tablejudge", "export", out.root)
    out.run("zensical", "build")
    assert broken_links(out.root / "site") == []
    play_a_checker(page, out.root / "site")
    with serve(out.root / "site") as url:
        visit(page, url)
        page.locator(".md-header .tj-search input").click()
        field = page.get_by_role("dialog").get_by_role("searchbox")
        expect(field).to_be_focused()
        field.fill("marshmallow")
        expect(page.locator("[data-results]")).to_contain_text("Whoever brings the heat")


@pytest.fixture
def tab(browser):
    """A page that may lose its server in the middle of a request."""
    with browser.new_context() as context:
        yield context.new_page()


@contextmanager
def serving(camp, python=sys.executable):
    """`mkdocs serve` as the README runs it. Gives its address and its log."""
    with socket.create_server(("127.0.0.1", 0)) as spare:
        address = f"127.0.0.1:{spare.getsockname()[1]}"
    log = camp.root.with_name("serve.log")
    command = [python, "-m", "mkdocs", "serve", "-a", address]
    with (
        log.open("wb") as output,
        subprocess.Popen(command, cwd=camp.root, stderr=output) as server,
    ):
        try:
            deadline = time.monotonic() + 120
            while "Serving on" not in (said := log.read_text("utf-8")):
                assert server.poll() is None and time.monotonic() < deadline, said
                time.sleep(0.1)
            yield f"http://{address}/", log
        finally:
            server.terminate()


def test_saving_refreshes_the_page_and_a_mistake_leaves_the_server_up(tab, tmp_path):
    camp = Campsite(tmp_path / "camp")
    camp.edit("campfire.py", "HOTTEST = 6", "HOTTEST = 6 +")
    article, problems = tab.locator("article.md-content__inner"), tab.locator(".tj-problems")
    with serving(camp) as (url, log):
        tab.goto(f"{url}campfire/fire/")
        expect(problems).to_contain_text("campfire.py:36")
        camp.edit("campfire.py", "HOTTEST = 6 +", "HOTTEST = 6")
        expect(article).to_contain_text("A log would take the heat past 6.")

        camp.edit(FIRE, "The fire starts", "The blaze starts")
        expect(article).to_contain_text("The blaze starts")

        camp.edit(TOO_HOT, "count it as 6", "call it 6")
        expect(article).to_contain_text("call it 6")
        assert "Resolved 1 scenario\n" in log.read_text("utf-8")

        camp.edit("campfire.py", "would take the heat", "would send the heat")
        expect(article).to_contain_text("A log would send the heat past 6.")

        tab.goto(f"{url}campfire/faq/")
        for name, good, bad, message in (
            (TOO_HOT, "[log]", "[lug]", "Did you mean “log”?"),
            ("campfire.py", "def toast(", "def toast((", "SyntaxError"),
        ):
            camp.edit(name, good, bad)
            expect(problems).to_contain_text(message)
            camp.edit(name, bad, good)
            expect(problems).to_have_count(0)
            expect(article).to_contain_text("call it 6")


def test_saving_the_core_itself_refreshes_the_page(tab, source, tmp_path):
    python = install(tmp_path / "author", source)
    (package,) = (tmp_path / "author").rglob("site-packages/tablejudge")
    installed, camp = Campsite(package, start=False), Campsite(tmp_path / "camp")
    with serving(camp, python) as (url, _):
        tab.goto(f"{url}campfire/fire/")
        installed.edit("core/outcome.py", "[-1].text", "[-1].text +")
        expect(tab.locator(".tj-problems")).to_contain_text("outcome.py")
        installed.edit("core/outcome.py", "[-1].text +", '[-1].text + " So be it."')
        expect(tab.locator(".tj-verdict").first).to_contain_text("So be it.")
