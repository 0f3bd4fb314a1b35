"""MkDocs's server, with a loop that tells what was saved and makes a page when it is asked for."""

from __future__ import annotations

import gc
import re
import threading
import traceback
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, Protocol

from mkdocs.exceptions import MkDocsException
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import get_plugin_logger
from watchdog import events
from watchdog.observers import Observer
from watchdog.observers.api import BaseObserver

from tablejudge.content.history.log import head
from tablejudge.plugin.changes import Changes, between, stamps
from tablejudge.site.pages.problems import problems_html

log = get_plugin_logger(__name__)
_QUIET = 0.02  # seconds: one save is often several writes
_IDLE = 1.0  # seconds between looks at the files and at git
_WRITES = [
    events.FileCreatedEvent,
    events.FileDeletedEvent,
    events.FileModifiedEvent,
    events.FileMovedEvent,
]
_BARE_PAGE = '<!doctype html><meta charset="utf-8"><title>Problems</title><body>{}</body>'


class Served(Protocol):
    def update(self, changes: Changes) -> bool:
        """Takes in these changes and any new commit, or says False if they need a whole build."""

    def prepare(self, path: str) -> bool:
        """Brings a file of the site up to date. False if that calls for a whole build."""

    def problems(self) -> str:
        """As HTML."""


class Server(events.FileSystemEventHandler):
    """MkDocs has no event for any of this, so its server's own methods are replaced."""

    def __init__(self, server: LiveReloadServer, site: Served, root: Path) -> None:
        self._server, self._site, self._root = server, site, root
        # Held while the site changes, and while a file of it is made and opened.
        self._lock = threading.Lock()
        self._needs_build = False
        self._failure = ""
        self._files, self._commit = stamps(self._watched()), head(root)
        self._observer = self._listen()
        gc.freeze()  # or the collector would go through the whole site in the middle of a save
        self._answer, self._error_page = server.serve_request, server.error_handler
        server.set_app(self._respond)
        server.error_handler = self._not_found
        server._build_loop = self._loop  # type: ignore[method-assign]

    def on_any_event(self, event: object = None) -> None:
        with self._server._rebuild_cond:
            self._server._want_rebuild = True
            self._server._rebuild_cond.notify_all()

    def _watched(self) -> list[str]:
        """MkDocs watches only what exists, and a translator may start while it serves."""
        return [*self._server._watched_paths, str(self._root / "translations")]

    def _listen(self) -> BaseObserver:
        """MkDocs looks twice a second, which works on any disk. The system tells at once."""
        observer = Observer()
        observer.start()
        for path in filter(Path.is_dir, map(Path, self._watched())):
            with suppress(OSError):  # it allows only so many watches
                observer.schedule(self, str(path), recursive=True, event_filter=_WRITES)
        return observer

    def _loop(self) -> None:
        while not self._server._shutdown:
            is_stirred = self._is_stirred()
            # Even with no event: MkDocs misses a file that goes and returns between its looks.
            now = stamps(self._watched())
            changes, self._files = between(self._files, now), now
            if any(changes) or self._needs_build:
                self._renew(changes)
            elif not is_stirred and (latest := head(self._root)) != self._commit:
                self._commit = latest
                self._renew(changes)

    def _is_stirred(self) -> bool:
        server = self._server
        with server._rebuild_cond:
            if not server._rebuild_cond.wait_for(lambda: server._want_rebuild, _IDLE):
                return False
            while server._rebuild_cond.wait(_QUIET):
                pass
            server._want_rebuild = False
        return True

    def _renew(self, changes: Changes) -> None:
        server = self._server
        with self._lock:
            try:
                if self._needs_build or self._failure or not self._site.update(changes):
                    self._build()
            except (MkDocsException, SystemExit) as error:
                self._fail(error)
            except Exception as error:
                traceback.print_exc()
                self._fail(error)
            with server._epoch_cond:
                log.info("Reloading browsers")
                server._visible_epoch = server._wanted_epoch = server._visible_epoch + 1
                server._epoch_cond.notify_all()

    def _build(self) -> None:
        self._needs_build, self._failure = False, ""
        self._observer.stop()  # the build may add folders, or start the process afresh
        self._observer.join()
        gc.unfreeze()
        try:
            self._server.builder()
        finally:
            gc.collect()
            gc.freeze()
            self._observer = self._listen()

    def _fail(self, error: BaseException) -> None:
        self._failure = f"The site cannot be built. The terminal may say more. {error}"
        log.error("The site cannot be built: %s", error)

    def _respond(self, environ: dict[str, Any], start: Callable[..., Any]) -> Iterable[bytes]:
        address = environ["PATH_INFO"].encode("latin-1").decode("utf-8", "ignore")
        if address.startswith("/livereload/"):  # it waits for the next change
            return self._answer(environ, start)
        path = address.removeprefix(self._server.mount_path)
        with self._lock:
            if self._failure and address.endswith("/"):
                start("500 Internal Server Error", [("Content-Type", "text/html")])
                return [self._reloading(_BARE_PAGE.format(problems_html([self._failure])))]
            path += "index.html" * address.endswith("/")
            if not self._failure and not self._needs_build and not self._site.prepare(path):
                self._needs_build = True
                self.on_any_event()
            return self._answer(environ, start)

    def _not_found(self, code: int) -> bytes:
        """The page may be gone by mistake, so this says what is wrong, and waits for it."""
        page = (self._error_page(code) or b"").decode() or _BARE_PAGE.format(f"<h1>{code}</h1>")
        at = found.start() if (found := re.search(r"<h1\b|</body>", page)) else 0
        return self._reloading(page[:at] + self._site.problems() + page[at:])

    def _reloading(self, page: str) -> bytes:
        server: Any = self._server
        content = page.encode(errors="xmlcharrefreplace")
        return bytes(server._inject_js_into_html(content, server._visible_epoch))
