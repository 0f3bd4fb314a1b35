"""The installed distributions that a game takes to the browser, with all that they require."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name

from tablejudge.content.code.installed import CONTENT, GROUP, project_of
from tablejudge.content.config import Setting
from tablejudge.content.disk.files import walk
from tablejudge.content.model import invalid
from tablejudge.core.names import quote
from tablejudge.runtime import Unpackable, pins

# Requirements are for the machine that runs the code, which is not the one that builds the site.
_BROWSER = {
    "implementation_name": "cpython",
    "implementation_version": f"{pins.PYTHON}.0",
    "os_name": "posix",
    "platform_machine": "wasm32",
    "platform_python_implementation": "CPython",
    "platform_release": "0",
    "platform_system": "Emscripten",
    "platform_version": "",
    "python_full_version": f"{pins.PYTHON}.0",
    "python_version": pins.PYTHON,
    "sys_platform": "emscripten",
}
_COMPILED = re.compile(r".*\.(so(\.\d+)*|pyd|dylib)")
_UNUSED = re.compile(r".*\.(pyc|pyi|pth)|(.*/)?py\.typed")
_LICENCE = re.compile(r"(?i)licen[cs]es/.*|(licen[cs]e|copying|notice|authors)[^/]*")
# In a project's own folder, and no part of what it installs.
_WORKSHOP = ("setup", "conftest", "noxfile", "test", "tests", "docs", "examples", "scripts")


class Package(NamedTuple):
    name: str
    files: dict[str, Path]  # by their places in a wheel
    info: dict[str, bytes]  # its metadata and licences, likewise
    notice: str


def packages_for(wanted: Iterable[Setting]) -> list[Package]:
    found: dict[str, Package] = {}
    done: set[tuple[str, str]] = set()

    def add(requirement: Requirement, above: tuple[str, ...]) -> None:
        name = canonicalize_name(requirement.name)
        if name == "tablejudge":  # the browser has its own part of it
            return
        needed = f", which {' → '.join(above)} requires," if above else ""
        subject = f"The package {quote(requirement.name)}{needed}"
        distribution = _installed(requirement, subject)
        if name not in found:
            found[name] = _package(distribution, subject)
        for extra in ("", *sorted(map(canonicalize_name, requirement.extras))):
            if (name, extra) not in done:
                done.add((name, extra))
                for each in map(Requirement, distribution.requires or ()):
                    if _applies(each, extra):
                        add(each, (*above, distribution.name))

    problems = []
    for setting in wanted:
        try:
            if _applies(requirement := Requirement(setting.value), ""):
                add(requirement, ())
        except InvalidRequirement as error:
            cause = f"{quote(setting.value)} cannot be read: {str(error).splitlines()[0]}."
            advice = "Name a package as pip does, such as `chess` or `chess>=1.10`."
            problems.append(invalid(setting.file, setting.line, cause, advice))
        except _UnfitError as error:
            problems.append(invalid(setting.file, setting.line, str(error)))
    if problems:
        raise Unpackable(*problems)
    return [found[name] for name in sorted(found)]


def providers(module: str) -> list[metadata.Distribution]:
    """The installed distributions that hold this module, whatever their own names."""
    path = module.replace(".", "/")
    return [
        each
        for each in {each.name: each for each in metadata.distributions()}.values()
        if any(re.match(rf"{re.escape(path)}[./]", name) for name in _files(each))
    ]


def is_compiled(distribution: metadata.Distribution) -> bool:
    tags = re.findall(r"(?m)^Tag: *(\S+)", distribution.read_text("WHEEL") or "")
    if tags and not any(tag.endswith("-any") for tag in tags):
        return True
    return any(map(_COMPILED.fullmatch, _files(distribution)))


def notices(packages: Iterable[Package]) -> bytes:
    """For people to read. The mark tells a browser the encoding, which a host may not."""
    lead = "This game's checker runs these packages in your browser, each under its own licence.\n"
    return f"\n{'=' * 40}\n".join((lead, *(each.notice for each in packages))).encode("utf-8-sig")


class _UnfitError(Exception):
    pass


def _applies(requirement: Requirement, extra: str) -> bool:
    return not requirement.marker or requirement.marker.evaluate(_BROWSER | {"extra": extra})


def _installed(requirement: Requirement, subject: str) -> metadata.Distribution:
    install = f"Run `pip install '{requirement.name}{requirement.specifier}'`"
    try:
        found = metadata.distribution(requirement.name)
    except metadata.PackageNotFoundError:
        advice = f"{install}, and add it to requirements.txt."
        if others := providers(requirement.name):
            advice = f"That is a module's name: list its package, {quote(others[0].name)}."
        raise _UnfitError(f"{subject} is not installed. {advice}") from None
    if requirement.specifier and not requirement.specifier.contains(found.version, True):
        cause = f"must be {requirement.specifier}, but {found.version} is installed"
        raise _UnfitError(f"{subject} {cause}. {install}.")
    offered = [*map(canonicalize_name, found.metadata.get_all("Provides-Extra") or ())]
    for extra in sorted(requirement.extras):
        if canonicalize_name(extra) not in offered:
            advice = f"It has {', '.join(offered) or 'none'}."
            raise _UnfitError(f"{subject} has no extra {quote(extra)}. {advice}")
    return found


def _package(distribution: metadata.Distribution, subject: str) -> Package:
    if is_compiled(distribution):
        raise _UnfitError(f"{subject} is compiled. Only pure Python can go to the browser.")
    files = _files(distribution)
    listed = distribution.files or ()
    if not files and (project_of(distribution) or not listed):
        advice = "Install it again with pip, without `-e`."
        raise _UnfitError(f"{subject} is installed in a way that hides its files. {advice}")
    if gone := [file for file in files.values() if not file.is_file()]:
        raise _UnfitError(f"{subject} has lost {gone[0]}. Install it again.")
    about = distribution.metadata
    licences = {
        inside: Path(str(file.locate())).read_bytes()
        for file in listed
        if file.parts[0].endswith(".dist-info")
        and _LICENCE.fullmatch(inside := "/".join(file.parts[1:]))
    }
    # The text below the headers is the project's front page, and often larger than its code.
    text = distribution.read_text("METADATA") or distribution.read_text("PKG-INFO") or ""
    info = {"METADATA": text.partition("\n\n")[0].encode() + b"\n", **licences}
    if points := distribution.read_text("entry_points.txt"):
        info["entry_points.txt"] = points.encode()
    name = canonicalize_name(distribution.name).replace("-", "_")
    folder = f"{name}-{distribution.version}.dist-info"
    keys = ("License-Expression", "License", "Home-page", "Project-URL")
    lines = [f"{key}: {value}" for key in keys for value in about.get_all(key) or ()]
    lines += (each for each in about.get_all("Classifier") or () if each.startswith("License"))
    lines += (f"\n{raw.decode(errors='replace')}" for raw in licences.values())
    notice = "\n".join((f"{distribution.name} {distribution.version}", *lines, ""))
    return Package(distribution.name, files, {f"{folder}/{n}": info[n] for n in info}, notice)


def _files(distribution: metadata.Distribution) -> dict[str, Path]:
    """Its code and data. A game's pages and entries are for the build alone."""
    if project := project_of(distribution):
        files = dict(_unlisted(distribution, project))
    elif distribution.read_text("RECORD") is None:  # as from a system's own package manager
        files = dict(_unlisted(distribution, Path(str(distribution.locate_file(""))).resolve()))
    else:
        files = {
            file.as_posix(): Path(str(file.locate()))
            for file in distribution.files or ()
            if not (file.is_absolute() or file.parts[0] == "..")
            if not file.parts[0].endswith((".dist-info", ".data"))
        }
    games = (each.module for each in distribution.entry_points.select(group=GROUP))
    content = tuple(f"{game.replace('.', '/')}/{name}/" for game in games for name in CONTENT)
    return {
        name: file
        for name, file in files.items()
        if not _UNUSED.fullmatch(name) and not name.startswith(content)
    }


def _unlisted(distribution: metadata.Distribution, home: Path) -> Iterator[tuple[str, Path]]:
    """No record names these files, so Python is asked where under `home` it finds them."""
    for name in filter(str.isidentifier, _import_names(distribution)):
        if name == "__main__" or not (spec := find_spec(name)):
            continue
        # An import hook may give a namespace no real folder.
        places = spec.submodule_search_locations
        for given in [spec.origin or ""] if places is None else [*places, str(home / name)]:
            place = Path(given).resolve()
            if not place.is_relative_to(home) or "site-packages" in place.relative_to(home).parts:
                continue
            if place.is_file():
                yield place.name, place
            for file in walk(place, []):
                yield str(PurePosixPath(name, *file.relative_to(place).parts)), file


def _import_names(distribution: metadata.Distribution) -> set[str]:
    if stated := distribution.read_text("top_level.txt"):
        return {*stated.split()}
    paths = (file.read_text() for file in distribution.files or () if file.suffix == ".pth")
    folders = (Path(line) for text in paths for line in text.splitlines())
    names = {
        path.stem
        for folder in folders
        if folder.is_absolute()
        for path in folder.glob("*")
        if path.suffix == ".py" or (path / "__init__.py").is_file() or _is_namespace(path)
    }
    games = (each.module for each in distribution.entry_points.select(group=GROUP))
    own = canonicalize_name(distribution.name).replace("-", "_")
    return {own, *(game.partition(".")[0] for game in games), *names.difference(_WORKSHOP)}


def _is_namespace(folder: Path) -> bool:
    return folder.is_dir() and any(folder.glob("*/__init__.py"))
