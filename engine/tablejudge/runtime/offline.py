"""The service worker behind "Save for offline", with the list of the site's files inside it."""

from __future__ import annotations

import json
import os
from collections.abc import Collection, Iterator
from pathlib import Path

from tablejudge.runtime.cache import digest
from tablejudge.runtime.web import WEB

# At the site's root, since a service worker answers only for its own folder.
SERVICE_WORKER = "tablejudge-offline.js"
# No reader fetches these. The compressed sitemap also differs from day to day.
_UNREAD = (".map", ".xml.gz", "CNAME", "_headers", "_redirects", SERVICE_WORKER)


def write_offline(site_dir: Path, others: Collection[str] = ()) -> None:
    """Run once the whole site is written. Any change to the site changes the worker.

    `others` are the folders of its other languages, which save themselves.
    """
    files = {
        path.relative_to(site_dir).as_posix(): digest(path.read_bytes())
        for path in _files_in(Path(site_dir), others)
    }
    listing = json.dumps(files, sort_keys=True, indent=0)
    code = (WEB / "offline" / "service-worker.js").read_text(encoding="utf-8")
    preamble = f'const VERSION = "{digest(listing, code)}";\nconst FILES = {listing};\n'
    Path(site_dir, SERVICE_WORKER).write_bytes((preamble + code).encode())


def _files_in(site_dir: Path, others: Collection[str]) -> Iterator[Path]:
    for folder, subfolders, names in os.walk(site_dir):
        apart = others if folder == str(site_dir) else ()
        subfolders[:] = [n for n in subfolders if not n.startswith(".") and n not in apart]
        for name in names:
            if not name.startswith(".") and not name.endswith(_UNREAD):
                yield Path(folder, name)
