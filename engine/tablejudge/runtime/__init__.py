"""Python for the browser: Pyodide, a standard library cut to what is used, and the wheels."""

from tablejudge.content.model import Refusal


class AssetError(Exception):
    """The site's assets cannot be made. The message says why and what to do."""


class Unpackable(Refusal, AssetError):
    """The fault is in the code, and has a line. Other `AssetError`s are the machine's."""
