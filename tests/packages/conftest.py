import pytest

from support.campsite import Campsite
from support.packages import environment

__all__ = ["environment"]


@pytest.fixture
def site(tmp_path, monkeypatch, environment):
    monkeypatch.setattr("tablejudge.site.starter.requirements", lambda _: {})  # a slow wheel
    site = Campsite(tmp_path / "site")
    monkeypatch.chdir(site.root)
    return site
