"""Zip files and wheels that depend on nothing but the files in them."""

from __future__ import annotations

import base64
import hashlib
import io
import zipfile
import zlib
from collections.abc import Mapping
from functools import lru_cache

Files = Mapping[str, bytes]


def zipped(files: Files, *, compress: bool = True) -> bytes:
    buffer = io.BytesIO()
    method = zipfile.ZIP_DEFLATED if compress else zipfile.ZIP_STORED
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            member = zipfile.ZipInfo(name)  # dated 1980
            member.create_system, member.external_attr = 3, 0o644 << 16
            archive.writestr(member, files[name], method, 9)
    return buffer.getvalue()


def unzipped(content: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}


@lru_cache(maxsize=16)  # a server asks again at every save
def solid(archive: bytes) -> bytes:
    """Compressed whole, not file by file: it is smaller, and a browser inflates it in one go."""
    return zlib.compress(zipped(unzipped(archive), compress=False), 9)


def wheel(project: str, tag: str, files: Files) -> bytes:
    """A wheel of `files`, with its own metadata in place of any among them."""
    info = f"{project}-0.dist-info"
    files = {name: data for name, data in files.items() if not name.startswith(f"{info}/")} | {
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: {project}\nVersion: 0\n".encode(),
        f"{info}/WHEEL": (
            f"Wheel-Version: 1.0\nGenerator: tablejudge\nRoot-Is-Purelib: true\nTag: {tag}\n"
        ).encode(),
    }
    record = [f"{name},sha256={_checksum(data)},{len(data)}\n" for name, data in files.items()]
    record.append(f"{info}/RECORD,,\n")
    return zipped(files | {f"{info}/RECORD": "".join(sorted(record)).encode()})


def _checksum(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
