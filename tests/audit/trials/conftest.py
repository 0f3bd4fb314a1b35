from pathlib import Path

import pytest

RULES = "# Lots\n" + "".join(
    f"\n## {name} {{#lot.{name} standing=editorial}}\n\nYou may {name}.\n"
    for name in ("draw", "sell", "bid")
)


@pytest.fixture
def lots(site):
    """The workshop, with Lots as its game."""
    for folder in ("docs/orchard", "scenarios"):
        for file in sorted((site.root / folder).rglob("*.*")):
            file.unlink()
    site.edit("mkdocs.yml", "orchard.py", "lots.py")
    site.write("lots.py", Path(__file__).with_name("lots.py").read_text("utf-8"))
    site.write("docs/lots/rules.md", RULES)
    return site
