"""Finding the pictures and fonts that a campaign's files name, without leaving the campaign's folder."""

import os
import re
from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from pathlib import Path, PurePosixPath
from unicodedata import normalize
from urllib.parse import unquote

from generator.bundled import BUNDLED
from generator.files import is_inside
from generator.pictures import check_picture, is_embedded
from generator.problems import Place
from generator.text.near_misses import did_you_mean, near_miss
from generator.text.phrases import listed, quoted

_URL = re.compile(r"[a-z][a-z0-9+.-]+:|//", re.IGNORECASE)
_DECORATION = re.compile(r"^!?\[\[|(\|[^|]*)?\]\]$|[?#][^?#]*$")  # [[map.png|300]] or map.png?raw=true
_DRIVE = re.compile(r"[a-z]:", re.IGNORECASE)


class Lookups:
    """Remembers the folders that one reading has listed, so that they are not listed again for each picture."""

    def __init__(self) -> None:
        self.in_folder, self.anywhere = cache(_in_folder), cache(_anywhere)
        self.pictures: dict[tuple[Path, str, str], str] = {}  # by campaign, folder, and name as typed


def find_picture(root: Path, place: Place, typed: str, seen: Lookups | None = None) -> str:
    """Find a picture and check that it can be read. Return its path from `root`, or its `data:` address."""
    seen, key = seen or Lookups(), (root, place.file.rpartition("/")[0], typed)
    if key not in seen.pictures:
        src = typed.strip() if is_embedded(typed.strip()) else resolve(root, place, typed, seen)
        check_picture(root, src, place)
        seen.pictures[key] = src
    return seen.pictures[key]


def is_web_address(typed: str) -> bool:
    return bool(_URL.match(typed.strip())) and not is_embedded(typed.strip())


def resolve(root: Path, place: Place, typed: str, seen: Lookups | None = None) -> str:
    """Return the path from `root` of a file that is named at `place`, or refuse if there is no such file.

    It is looked for beside the file that names it, in content/, in `root`, and then by its name anywhere in the
    campaign. The standard guide lies outside the campaign, so the paths of its pictures are absolute.
    """
    if Path(place.file).is_absolute() and is_inside(BUNDLED / "content", place.file):
        own = Place(Path(place.file).relative_to(BUNDLED).as_posix(), place.line)
        return (BUNDLED / resolve(BUNDLED, own, typed, seen)).as_posix()
    name = typed.strip().replace("\\", "/")
    copy = "copy the file into the campaign's content folder, and name it from there"
    if _URL.match(name):
        raise place.refusal(f"{quoted(typed)} is a web address, and nothing is ever fetched", copy)
    home, seen = Path(os.path.realpath(root)), seen or Lookups()
    bases = (PurePosixPath(place.file).parent, "content", "")
    forms = dict.fromkeys([name, unquote(name), unquote(_DECORATION.sub("", name))])
    tried = [Path(os.path.normpath(home / base / form)) for form in forms for base in bases]
    inside = [path.relative_to(home) for path in tried if path.is_relative_to(home)]
    found = next(filter(None, (_existing(home, path, seen) for path in inside)), None)
    if not found and (named := sorted(_named_anywhere(home, list(forms), seen))):
        found = named[0]
        if len(named) > 1:
            paths = listed([path.relative_to(home).as_posix() for path in named[:5]], "or")
            raise place.refusal(f"more than one file is called {quoted(typed)}", f"write {paths}")
    if found and is_inside(home, found):
        return found.relative_to(home).as_posix()
    if found or not tried[0].is_relative_to(home) or _DRIVE.match(name):
        raise place.refusal(f"{quoted(typed)} lies outside the campaign", copy)
    folders = [home / path.parent for path in inside if "\0" not in str(path)]
    near = [entry for folder in folders if is_inside(home, folder) for entry in _listing(folder)]
    meant = near_miss(PurePosixPath(name).name, near)
    raise place.refusal(f"there is no file {quoted(typed)}", did_you_mean(meant) if meant else copy)


def _named_anywhere(home: Path, names: list[str], seen: Lookups) -> set[Path]:
    """Return the files whose paths end in one of `names`, which is how Obsidian finds an attachment."""
    return {
        home / path
        for ending in (f"/{_loose(name).lstrip('/')}" for name in names)
        for path in seen.anywhere(home).get(ending.rpartition("/")[2], ())
        if _loose(f"/{path}").endswith(ending)
    }


def _anywhere(home: Path) -> Mapping[str, list[str]]:
    """Return the path of every file below `home`, grouped by its name without case."""
    paths = defaultdict(list)
    for folder, inner, files in os.walk(home):
        start = Path(folder).relative_to(home).as_posix()
        inner[:] = [name for name in inner if name[0] != "." and (start, name) != (".", "output")]
        for file in files:
            paths[_loose(file)].append(f"{start}/{file}")
    return paths


def _existing(home: Path, path: Path, seen: Lookups) -> Path | None:
    """Return the file at `path`, ignoring case and the form of accents, which differ from one system to another."""
    found = home
    for part in path.parts:
        if not (alike := seen.in_folder(found).get(_loose(part))):
            return None
        found /= part if part in alike else min(alike)
    return found if os.path.isfile(found) else None  # noqa: PTH113 - pathlib's raises on some faults


def _in_folder(folder: Path) -> Mapping[str, list[str]]:
    """Return the names in a folder, grouped by how they read without case."""
    names = defaultdict(list)
    for name in _listing(folder):
        names[_loose(name)].append(name)
    return names


def _loose(name: str) -> str:
    """Return a name without case, and with its accents in one form."""
    return normalize("NFC", name.casefold())


def _listing(folder: Path) -> list[str]:
    try:
        return os.listdir(folder)  # noqa: PTH208 - only names are wanted
    except OSError:
        return []
