"""The built site and the browser, and which tests need them or any other set-up."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock

# Generous, since Python may be starting in a browser while other tests share the machine.
PATIENCE_MS = 60_000
TESTS = Path(__file__).parent
# The sites that past releases stored are data for tests/release, and no tests themselves.
collect_ignore_glob = ["release/*/mkdocs.yml", "release/*/scenarios"]


def pytest_addoption(parser):
    parser.addoption("--prepare", action="store_true", help="install what the chosen tests need")


def needs(test):
    """Besides Python packages, by the names that scripts/prepare.py knows."""
    fixtures = getattr(test, "fixturenames", ())  # a scenario has none
    in_browser = "browser" in fixtures or test.path.is_relative_to(TESTS / "browser")
    if in_browser or "built_site" in fixtures or test.get_closest_marker("runtime"):
        yield "runtime"
    if in_browser:
        yield "node-tools"
        yield from (name for name in ("firefox", "webkit") if name in test.path.name)
    if "browser" in fixtures:
        yield "chromium"


def pytest_itemcollected(item):
    if any(needs(item)):
        item.add_marker("slow")


def pytest_collection_finish(session):
    wanted = dict.fromkeys(need for test in session.items for need in needs(test))
    if wanted and session.config.getoption("prepare"):
        subprocess.run([sys.executable, TESTS.parent / "scripts/prepare.py", *wanted], check=True)


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    """This project's own site, built once for all workers. Tests must not change it."""
    from support.browser import build_site  # Playwright is slow to import

    if given := os.environ.get("TABLEJUDGE_TEST_SITE"):
        return Path(given).resolve()
    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent
    site = shared / "built-site"
    with FileLock(shared / "built-site.lock"):
        if not site.exists():
            build_site(shared / "building-site").rename(site)
    return site


@pytest.fixture(scope="session")
def site_url(built_site):
    from support.browser import serve

    with serve(built_site) as url:
        yield url


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import expect, sync_playwright

    from support.browser import launch_chromium

    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright, launch_chromium(playwright) as chromium:
        yield chromium


@pytest.fixture
def page(browser):
    from support.browser import watched_page

    with watched_page(browser) as page:
        page.set_default_timeout(PATIENCE_MS)
        yield page
