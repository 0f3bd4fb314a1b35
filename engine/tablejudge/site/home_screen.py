"""The web app manifest and icons with which a phone puts the site on its home screen."""

from __future__ import annotations

import json
from base64 import b64encode
from collections.abc import Iterator
from contextlib import suppress
from importlib.resources import files

from resvg_py import svg_to_bytes

from tablejudge.content.config import Config, setting_at
from tablejudge.core.messages import t

# The theme's templates name these two.
MANIFEST = "manifest.webmanifest"
APPLE_ICON = "apple-touch-icon.png"
# Path, pixels, and the logo's share of the width. A mask may cut all but a circle of 80%.
_ICONS = {
    "any": (("assets/icon-192.png", 192, 0.72), ("assets/icon-512.png", 512, 0.72)),
    "maskable": (("assets/icon-maskable.png", 512, 0.56),),
}
# The header's colour under each `theme.palette.primary`. `custom` is that of theme.css.
_HEADERS = {
    "custom": "#12403a", "red": "#ef5552", "pink": "#e92063", "purple": "#ab47bd",
    "deep-purple": "#7e56c2", "indigo": "#4051b5", "blue": "#2094f3", "light-blue": "#02a6f2",
    "cyan": "#00bdd6", "teal": "#009485", "green": "#4cae4f", "light-green": "#8bc34b",
    "lime": "#cbdc38", "yellow": "#ffec3d", "amber": "#ffc105", "orange": "#ffa724",
    "deep-orange": "#ff6e42", "brown": "#795649", "grey": "#757575", "blue-grey": "#546d78",
    "black": "#14151a", "white": "#ffffff",
}  # fmt: skip
_PALE = ("lime", "yellow", "amber", "orange", "white")


def home_screen(config: Config) -> dict[str, bytes]:
    """By path. A file of the same name in the docs folder is the editor's own, and stays."""
    primary = str(setting_at(config.file, "theme", "palette", "primary")).replace(" ", "-")
    colour = _HEADERS.get(primary, _HEADERS["indigo"])
    blank = _icon(b"", colour, 32, 1)
    pictures = _pictures(config, "#000" if primary in _PALE else "#fff")
    logo = next((each for each in pictures if _icon(each, colour, 32, 1) != blank), b"")
    manifest = {
        "name": str(setting_at(config.file, "site_name") or t("Rules")),
        "description": str(setting_at(config.file, "site_description") or ""),
        # From the manifest's own address, so that they hold under any subpath.
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "theme_color": colour,
        "background_color": colour,
        "icons": [
            {"src": path, "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
            for purpose, icons in _ICONS.items()
            for path, size, _ in icons
        ],
    }
    icons = (*_ICONS["any"], *_ICONS["maskable"], (APPLE_ICON, 180, 0.72))
    made = {path: _icon(logo, colour, size, share) for path, size, share in icons}
    made[MANIFEST] = json.dumps(manifest, ensure_ascii=False, indent=1).encode()
    return {path: content for path, content in made.items() if not (config.docs / path).is_file()}


def _pictures(config: Config, ink: str) -> Iterator[bytes]:
    """The best first: the logo, the favicon, and then the icon that the header shows."""
    for key in ("logo", "favicon"):
        if name := setting_at(config.file, "theme", key):
            with suppress(OSError):  # such as a picture on another site
                yield (config.docs / str(name).lstrip("/")).read_bytes()
    for name in (setting_at(config.file, "theme", "icon", "logo"), "material/library"):
        if (icon := files("material") / f"templates/.icons/{name}.svg").is_file():
            yield icon.read_bytes().replace(
                b"<svg ", f'<svg fill="{ink}" color="{ink}" '.encode(), 1
            )


def _icon(picture: bytes, colour: str, size: int, share: float) -> bytes:
    """Opaque, as iOS turns what is transparent black. An unreadable picture leaves it blank."""
    edge = (1 - share) / 2 * size
    box = f'x="{edge}" y="{edge}" width="{share * size}" height="{share * size}"'
    # With no type given, the picture's own bytes say whether it is SVG, PNG, JPEG, GIF or WebP.
    image = f'<image {box} href="data:;base64,{b64encode(picture).decode()}"/>'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="{size}" height="{size}">{image}</svg>'
    return svg_to_bytes(svg, background=colour, skip_system_fonts=b"<text" not in picture)
