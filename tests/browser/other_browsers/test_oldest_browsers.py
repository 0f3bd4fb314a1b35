"""Our styles against MDN's data, for the oldest browsers that the manual names."""

import json
import re

import pytest

from support.browser import ROOT
from tablejudge.runtime.web import WEB

DATA = ROOT / "scripts" / "node_modules" / "@mdn" / "browser-compat-data" / "data.json"
BROWSERS = {"Safari": ("safari", "safari_ios"), "Chrome": ("chrome",), "Firefox": ("firefox",)}
USES = {
    "properties": r"[{;]\s*([a-z-]+):",
    "selectors": r":([a-z-]+)",
    "at-rules": r"@([a-z-]+)",
    "types": r"([a-z-]+)\(",
}
# What a browser loses by ignoring each.
DISPENSABLE = {
    "content-visibility": "closed folds in print, and opening a linked one with no script",
    "details-content": "closed folds in print",
    "forced-color-adjust": "nothing: Safari forces no colours",
    "hyphens": "breaks within the long words of a German title",
    "mask-image": "nothing: the prefixed name is beside it",
    "overflow-anchor": "nothing: such a browser does not anchor the scroll",
    "page": "a printed page's margin",
    "print-color-adjust": "nothing: the prefixed name is beside it",
    "text-wrap": "even lines in a title",
    "user-select": "nothing: the prefixed name is beside it",
}


@pytest.fixture(scope="module")
def styles():
    text = "".join(file.read_text(encoding="utf-8") for file in WEB.rglob("*.css"))
    return re.sub(r"/\*.*?\*/", "", text, flags=re.DOTALL)


def version(text):
    return tuple(map(int, re.findall(r"\d+", text)))


def oldest():
    manual = (ROOT / "docs/manual/readers.md").read_text(encoding="utf-8")
    return {
        key: version(re.search(rf"^\| {name}[^|]*\| ([\d.]+) \|", manual, re.MULTILINE)[1])
        for name, keys in BROWSERS.items()
        for key in keys
    }


def is_in(feature, browser, release):
    support = feature["__compat"]["support"][browser]
    return any(
        span["version_added"] not in (False, "preview")
        and version(span["version_added"]) <= release
        and not span.keys() & {"flags", "prefix", "alternative_name"}
        for span in (support if isinstance(support, list) else [support])
    )


def test_whatever_is_newer_can_be_done_without(styles):
    assert DATA.exists(), "MDN's data is missing: ./scripts/test installs it."
    css, releases = json.loads(DATA.read_bytes())["css"], oldest()
    css["types"] |= css["types"]["color"]
    newer = {
        name
        for kind, pattern in USES.items()
        for name in set(re.findall(pattern, styles)) & css[kind].keys()
        if not all(is_in(css[kind][name], *release) for release in releases.items())
    }
    assert newer == set(DISPENSABLE)


def test_every_sign_with_alternative_text_has_a_plain_one_first(styles):
    guarded = re.sub(r'@supports \(content: "" / ""\) \{.*?\n\}', "", styles, flags=re.DOTALL)
    signs = re.findall(r'(?:content: ("[^"]+"); )?content: ([^;]+) / "', guarded)
    assert signs
    assert [sign for plain, sign in signs if plain != sign] == []
