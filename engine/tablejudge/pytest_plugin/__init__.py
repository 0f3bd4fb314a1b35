"""A pytest plugin: each scenario of a site is a test, and so is its mkdocs.yml.

Every pytest run in the environment loads this file, so the rest is imported only at a site.
PYTEST_DONT_REWRITE: a warning filter may import it before pytest does.
"""

from __future__ import annotations

from pathlib import Path

import pytest

__all__ = ["SiteWarning"]

_CONFIGS = ("mkdocs.yml", "mkdocs.yaml")


class SiteWarning(UserWarning):
    """What `tablejudge check` warns of, such as a stale entry."""


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    roots = [folder.parent for folder in file_path.parents if folder.name == "scenarios"]
    configs = [root / name for root in roots for name in _CONFIGS]
    for config in [file_path] if file_path.name in _CONFIGS else configs:
        if _may_be_a_site(config):
            from tablejudge.pytest_plugin.collectors import collector

            if found := collector(file_path, config, parent):
                return found
    return None


def _may_be_a_site(config: Path) -> bool:
    try:
        text = config.read_bytes()
    except OSError:
        return False
    return b"tablejudge" in text or b"INHERIT" in text
