"""`tablejudge export`: the site as plain Markdown and assets, which build with no plugin."""

from __future__ import annotations

from pathlib import Path

from tablejudge.content.config import read_config
from tablejudge.content.disk.files import read_text
from tablejudge.content.languages.versions import language_of
from tablejudge.content.library import load_library
from tablejudge.content.model import Refusal, invalid
from tablejudge.core.messages import speaking
from tablejudge.site.addresses import moves, relinked
from tablejudge.site.build import TEMPLATES, build_site
from tablejudge.site.export.configuration import OVERRIDES, exported_config, read_settings
from tablejudge.site.export.target import replace_export
from tablejudge.site.folders import read_folder
from tablejudge.site.speech import language_script


def export(config_file: Path, target: Path) -> None:
    """Raises `Refusal`, having changed nothing, if the site has a fault or a file is in the way."""
    config = read_config(config_file)
    for source in (config.docs, config.scenarios):
        if target.resolve().is_relative_to(source):
            cause = f"This is inside {source.name}/, which the site is built from."
            raise Refusal(invalid(target, 1, cause, "Export to another folder."))
    library = load_library(config_file)
    if faults := [problem for problem in library.problems if problem.severity != "warning"]:
        raise Refusal(*faults)
    language = language_of(library, config, config.original)
    with speaking(language):
        site = build_site(library, config, offline=False)
    speech = language_script(language._replace(games={}))

    written = {
        path: content
        for path, content in read_folder(config.docs).items()
        if "/." not in f"/{path}" and path not in site.pages and not site.leaves_out(path)
    }
    pages = {path: read_text(config.docs / path).text for path in written if path.endswith(".md")}
    written = {path: content for path, content in written.items() if path not in pages}
    pages |= site.pages
    moved = moves(site.pages)
    docs = written | site.files | speech
    for path, text in pages.items():
        docs[moved.get(path, path)] = relinked(text, path, moved).encode()

    settings = read_settings(config.file)
    with speaking(language):
        exported = exported_config(settings, site, pages, moved, speech)
    templates = read_folder(TEMPLATES)
    if isinstance(theme := settings.get("theme"), dict) and theme.get("custom_dir"):
        templates |= read_folder(config.root / str(theme["custom_dir"]))
    replace_export(
        target,
        {
            "mkdocs.yml": exported.encode(),
            **{f"docs/{path}": content for path, content in docs.items()},
            **{f"{OVERRIDES}/{path}": content for path, content in templates.items()},
        },
    )
