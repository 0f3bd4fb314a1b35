"""Addresses at the host of a site's repository, and the one at which its editors are asked.

Scripts fill in what is in braces: web/editors/asking.js and web/checker/transfer.js.
"""

from __future__ import annotations

import os
import posixpath
import re
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, unquote, urlsplit

from tablejudge.content.code.engines import is_packaged
from tablejudge.content.config import Config
from tablejudge.content.disk.git import GitError, Repository


class Forge(NamedTuple):
    """Each follows the repository's own address."""

    edit: str
    new: str
    issue: str


_GITHUB = Forge(
    "edit/{branch}/",
    "new/{branch}?filename={folder}/{{name}}&value={{text}}",
    "issues/new?title={title}&body={body}",
)
_GITLAB = Forge(
    "-/edit/{branch}/",
    "-/new/{branch}?file_name={folder}/{{name}}&content={{text}}",
    "-/issues/new?issue%5Btitle%5D={title}&issue%5Bdescription%5D={body}",
)
_GITEA = Forge(
    "_edit/{branch}/",
    "_new/{branch}/?filename={folder}/{{name}}&value={{text}}",
    "issues/new?title={title}&body={body}",
)
_BITBUCKET = Forge("src/{branch}/", "", "")  # no address that is known to fill a form in
_FORM = ".github/ISSUE_TEMPLATE/question.yml"
_FORM_FIELDS = "&template=question.yml&question={question}&link={link}&details={details}"
_EDIT_URI = re.compile(
    r"(?P<repository>https?://[^/]+/[^/]+/.+?(?=/))?/?"
    r"(?P<verb>(?:-/)?(?:edit|blob|tree)|_edit|src/branch|src)/(?P<branch>[^/]+)/?(?P<docs>.*?)/*"
)


class Host(NamedTuple):
    forge: Forge
    repository: str
    branch: str
    docs: str  # the docs folder, from the top of the repository
    editor: str  # the address that a file's path follows, or empty if none is wanted


def edit_address(config: Config, file: Path) -> str | None:
    """The page at which a file of the site is edited. An installed game's files have none."""
    if is_packaged(config, file):
        return None
    host = _host(config)
    if host and host.editor:
        path = _inside(host, config, file)
        return None if path is None else host.editor + path
    # An `edit_uri` of any other shape says where the pages are, and no more.
    start = config.edit_uri
    if not start or not file.is_relative_to(config.docs):
        return None
    if not _is_web(start):
        start = config.repo_url.rstrip("/") + "/" * (start[0] not in "?#/") + start
    page = quote(file.relative_to(config.docs).as_posix())
    return f"{start.rstrip('/')}/{page}" if _is_web(start) else None


def new_file(config: Config, game: str) -> str | None:
    """The page that starts a file among this game's scenarios, with `{name}` and `{text}`."""
    host = _host(config)
    folder = host and _inside(host, config, config.scenarios / game)
    if not (host and host.forge.new and folder):
        return None
    return f"{host.repository}/{host.forge.new.format(branch=host.branch, folder=folder)}"


def ask_address(config: Config) -> str | None:
    """Where a reader asks. It may hold `{title}` and `{body}`, or the body's parts by name."""
    if config.ask:
        is_whole = _is_web(config.ask) or "?" in config.ask
        mailbox = config.ask.removeprefix("mailto:")
        return config.ask if is_whole else f"mailto:{mailbox}?subject={{title}}&body={{body}}"
    host = _host(config)
    if not (host and host.forge.issue):
        return None
    # The body goes too, for as long as the form is not on the default branch.
    has_form = host.forge is _GITHUB and (_top(config) or config.root).joinpath(_FORM).is_file()
    address = _address(config.repo_url) or host.repository
    return f"{address}/{host.forge.issue}{_FORM_FIELDS * has_form}"


@lru_cache(maxsize=4)  # or else every rule and entry would ask git
def _host(config: Config) -> Host | None:
    given = _EDIT_URI.fullmatch(config.edit_uri)
    repository = _address((given and given["repository"]) or config.repo_url)
    if not repository:
        return None
    forge, top = _forge(repository, given["verb"] if given else ""), _top(config)
    docs = _relative(config.docs, top or config.root)
    if given is None:
        is_editable = config.is_editable and not config.edit_uri
        editor = f"{repository}/{forge.edit.format(branch='main')}" if is_editable else ""
        return Host(forge, repository, "main", docs, editor)
    branch, rest = given["branch"], unquote(given["docs"])
    if top and rest.endswith(f"/{docs}"):  # the branch has a slash in its name
        branch, rest = f"{branch}/{quote(rest.removesuffix(f'/{docs}'))}", docs
    return Host(forge, repository, branch, rest, f"{repository}/{given['verb']}/{branch}/")


def _forge(repository: str, verb: str) -> Forge:
    """A host of one's own is told by its `edit_uri`."""
    name = urlsplit(repository).hostname or ""
    if verb.startswith("-/") or "gitlab" in name:
        return _GITLAB
    if verb in ("_edit", "src/branch") or re.search("gitea|forgejo|codeberg", name):
        return _GITEA
    return _BITBUCKET if "bitbucket" in name else _GITHUB


@lru_cache(maxsize=4)
def _top(config: Config) -> Path | None:
    try:
        return Repository.around(config.root).top
    except GitError:
        return None


def _inside(host: Host, config: Config, file: Path) -> str | None:
    path = posixpath.normpath(posixpath.join(host.docs, _relative(file, config.docs)))
    return None if path.startswith("../") else quote(path)


def _relative(path: Path, start: Path) -> str:
    return Path(os.path.relpath(path, start)).as_posix()


def _address(repository: str) -> str:
    return repository.rstrip("/").removesuffix(".git") if _is_web(repository) else ""


def _is_web(address: str) -> bool:
    return address.startswith(("https://", "http://"))
