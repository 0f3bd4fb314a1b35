"""`tablejudge new site`: a working site for a small invented game."""

from __future__ import annotations

import base64
import hashlib
import io
import json
import zipfile
from importlib.metadata import Distribution, distribution
from pathlib import Path

import tablejudge
from tablejudge.library.model import Refusal, invalid
from tablejudge.site.folders import read_folder, write_files

_STARTER = Path(__file__).with_name("starter_files")
_WHEEL = "Wheel-Version: 1.0\nGenerator: tablejudge\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def new_site(target: Path) -> None:
    """Raises `Refusal`, having changed nothing, unless `target` is new or empty."""
    # A repository that was just made, or cloned empty, counts as empty.
    if target.is_file() or (target.is_dir() and any(p.name != ".git" for p in target.iterdir())):
        raise Refusal(invalid(target, 1, "This is not an empty folder.", "Name a new one."))
    write_files(target, read_folder(_STARTER) | requirements(distribution("tablejudge")))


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
