"""The file from which Python in the browser learns the page's language."""

from __future__ import annotations

import json

from tablejudge.core.messages import language
from tablejudge.runtime.cache import hashed_name


def language_file(game: str) -> dict[str, bytes]:
    """By path. There is none for English, and only an open checker fetches it."""
    spoken = language()
    if not (spoken.messages or spoken.games or spoken.original):
        return {}
    own = spoken._replace(games={game: spoken.games.get(game, {})}, game=game)
    content = json.dumps(own._asdict(), ensure_ascii=False, separators=(",", ":")).encode()
    return {f"assets/tablejudge/{hashed_name(f'{game}-language.json', content)}": content}
