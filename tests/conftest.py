"""The built site and the browser, for any test that needs them."""

import os
from pathlib import Path

import pytest
from filelock import FileLock
from playwright.sync_api import expect, sync_playwright

from support.browser import build_site, launch_chromium, serve, watched_page

# Generous, since Python may be starting in a browser while other tests share the machine.
PATIENCE_MS = 60_000


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    """This project's own site, built once for all workers. Tests must not change it."""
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
    with serve(built_site) as url:
        yield url


@pytest.fixture(scope="session")
def browser():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright, launch_chromium(playwright) as chromium:
        yield chromium


@pytest.fixture
def page(browser):
    with watched_page(browser) as page:
        page.set_default_timeout(PATIENCE_MS)
        yield page
