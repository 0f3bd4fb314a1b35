"""A static host on loopback that serves a site under a subpath, and can be made to misbehave."""

from __future__ import annotations

import gzip
import mimetypes
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote, urlsplit

PREFIX = "/some/rules/"
_TYPES = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}


class Reply(NamedTuple):
    status: int
    headers: dict[str, str]
    body: bytes


@dataclass
class Host:
    """Change any field while it runs. Paths are relative to the site's root."""

    folder: Path
    url: str = ""
    # Gives the reply to send in place of the true one. None drops the connection.
    tamper: Callable[[str, Reply], Reply | None] = lambda _path, reply: reply
    # Compresses and allows caching for ten minutes, as GitHub Pages does.
    like_pages: bool = False
    # Called with each piece's size before it is sent, to slow the link down.
    pace: Callable[[int], None] = lambda _size: None
    # The path and the bytes on the wire of each reply.
    sent: list[tuple[str, int]] = field(default_factory=list)

    def reply(self, path: str) -> Reply:
        file = self.folder / path
        if file.is_dir() and path and not path.endswith("/"):
            return Reply(301, {"Location": f"{PREFIX}{path}/"}, b"")
        if file.is_dir():
            file /= "index.html"
        if ".." in Path(path).parts or not file.is_relative_to(self.folder) or not file.is_file():
            return Reply(404, {"Content-Type": "text/plain"}, b"Not found")
        kind = _TYPES.get(file.suffix) or mimetypes.guess_type(file)[0]
        headers = {"Content-Type": kind or "application/octet-stream", "Cache-Control": "no-store"}
        if not self.like_pages:
            return Reply(200, headers, file.read_bytes())
        headers |= {"Content-Encoding": "gzip", "Cache-Control": "max-age=600"}
        return Reply(200, headers, gzipped(file.read_bytes()))


@lru_cache(maxsize=256)
def gzipped(content: bytes) -> bytes:
    return gzip.compress(content, 6)


@contextmanager
def hosting(folder: Path, **settings: Any) -> Iterator[Host]:
    host = Host(Path(folder), **settings)

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def handle(self) -> None:
            with suppress(ConnectionError):  # the browser has moved on
                super().handle()

        def do_GET(self) -> None:
            path = unquote(urlsplit(self.path).path)
            if f"{path}/" == PREFIX:
                reply: Reply | None = Reply(301, {"Location": PREFIX}, b"")
            else:
                path = path.removeprefix(PREFIX)
                reply = host.tamper(path, host.reply(path))
            if reply is None:
                self.close_connection = True
                return
            host.sent.append((path, len(reply.body)))
            self.send_response(reply.status)
            for name, value in (reply.headers | {"Content-Length": str(len(reply.body))}).items():
                self.send_header(name, value)
            self.end_headers()
            for start in range(0, len(reply.body), 32_768):
                piece = reply.body[start : start + 32_768]
                host.pace(len(piece))
                self.wfile.write(piece)

        def log_message(self, format: str, *args: Any) -> None:
            pass

    class Server(ThreadingHTTPServer):
        request_queue_size = 64

    with Server(("127.0.0.1", 0), Handler) as server:
        host.url = f"http://127.0.0.1:{server.server_port}{PREFIX}"
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield host
        finally:
            host.tamper = lambda _path, _reply: None  # for connections that are kept alive
            server.shutdown()
