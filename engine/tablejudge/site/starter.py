"""`tablejudge new site`: a working site for a sample game, or an empty one for your own."""

from __future__ import annotations

import base64
import hashlib
import io
import json
import zipfile
from importlib.metadata import Distribution, distribution
from pathlib import Path
from string import Template

import tablejudge
from tablejudge.content.disk.writer import DRAFTS, writing
from tablejudge.content.model import Refusal, invalid
from tablejudge.site.folders import clear_drafts, read_folder, write_files

_STARTER = Path(__file__).with_name("starter_files")
_PROSE = Path(__file__).with_name("starter_prose")
# Each takes from the first what it leaves out: the shared files, and the theme.
TEMPLATES = {"campfire": _STARTER, "checkers": Path(__file__).with_name("starter_checkers")}
_SHARED = (".github/", ".gitignore", "docs/assets/", "docs/index.md")
_LAST = "mkdocs.yml"  # without it, the folder is not yet a site
_THEME = b"\ntheme:"
_WHEEL = "Wheel-Version: 1.0\nGenerator: tablejudge\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def new_site(target: Path, game: tuple[str, str] | None = None, template: str = "campfire") -> None:
    """Raises `Refusal`, having changed nothing, unless `target` is new, empty or half made.

    `game` is the id and title of a game with no engine, which takes the `template`'s place.
    """
    files = _completed(_without_engine(*game) if game else read_folder(TEMPLATES[template]))
    files |= requirements(distribution("tablejudge"))
    files[_LAST] = files.pop(_LAST)
    with writing(target):
        if target.is_file() or not _is_unfinished(target, files):
            raise Refusal(invalid(target, 1, "This is not an empty folder.", "Name a new one."))
        clear_drafts(target, files)
        write_files(target, {n: raw for n, raw in files.items() if not (target / n).exists()})


def _completed(own: dict[str, bytes]) -> dict[str, bytes]:
    starter = read_folder(_STARTER)
    shared = {path: raw for path, raw in starter.items() if path.startswith(_SHARED)}
    settings = own[_LAST].partition(_THEME)[0] + _THEME + starter[_LAST].partition(_THEME)[2]
    return shared | own | {_LAST: settings}


def _without_engine(name: str, title: str) -> dict[str, bytes]:
    def filled(path: str, **values: str) -> str:
        return Template((_PROSE / path).read_text("utf-8")).substitute(values)

    values = {"site_name": f"{title} rules", "id": name, "title": title}
    quoted = {key: json.dumps(value, ensure_ascii=False) for key, value in values.items()}
    texts = {
        "README.md": filled("README.md", game=name, title=title),
        "docs/index.md": "# Settle it, and play on\n\nFind a rule, or ask in your own words.\n",
        f"docs/{name}/index.md": f"# {title}\n",
        _LAST: filled(_LAST, **quoted),
    }
    return {path: text.encode() for path, text in texts.items()}


def _is_unfinished(target: Path, files: dict[str, bytes], folder: Path = Path()) -> bool:
    """Whether it holds nothing, or only what a run that was cut short wrote."""
    for path in (target / folder).iterdir() if target.exists() else ():
        name = (folder / path.name).as_posix()
        # A repository that was just made, or cloned empty, counts as empty.
        if name == ".git" or path.match(DRAFTS):
            continue
        if path.is_dir() and any(each.startswith(f"{name}/") for each in files):
            is_ours = _is_unfinished(target, files, Path(name))
        else:
            is_ours = name in files and path.is_file() and path.read_bytes() == files[name]
        if not is_ours or name == _LAST:
            return False
    return True


def requirements(installed: Distribution) -> dict[str, bytes]:
    """The files from which another machine installs this same Tablejudge.

    It is not on PyPI. A copy that came from this machine's own disk goes along as a wheel.
    """
    origin = json.loads(installed.read_text("direct_url.json") or "{}")
    url, source = origin.get("url", ""), origin.get("vcs_info")
    if url.startswith("https://"):
        url = f"{source['vcs']}+{url}@{source['commit_id']}" if source else url
        return {"requirements.txt": f"tablejudge @ {url}\n".encode()}
    path = f"vendor/tablejudge-{installed.version}-py3-none-any.whl"
    note = (
        "# Tablejudge is not on PyPI. This is the copy that made this site: commit it too.\n"
        "# To follow a repository instead, write: tablejudge @ git+https://HOST/PATH@TAG\n"
    )
    return {"requirements.txt": f"{note}./{path}\n".encode(), path: _wheel(installed)}


def _wheel(installed: Distribution) -> bytes:
    package = read_folder(Path(tablejudge.__file__).parent)
    files = {f"tablejudge/{path}": content for path, content in package.items()}
    info = f"tablejudge-{installed.version}.dist-info"
    for name in ("METADATA", "entry_points.txt"):
        files[f"{info}/{name}"] = (installed.read_text(name) or "").encode()
    files[f"{info}/WHEEL"] = _WHEEL.encode()
    record = [f"{path},sha256={_checksum(data)},{len(data)}\n" for path, data in files.items()]
    files[f"{info}/RECORD"] = "".join((*record, f"{info}/RECORD,,\n")).encode()
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as wheel:
        for path, content in files.items():
            wheel.writestr(zipfile.ZipInfo(path), content, zipfile.ZIP_DEFLATED)
    return archive.getvalue()


def _checksum(content: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
