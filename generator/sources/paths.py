"""Paths that content names, and the file names and ids that we make from its names."""

import os
import re
from hashlib import sha256
from pathlib import Path, PurePosixPath
from unicodedata import category, normalize
from urllib.parse import unquote

from generator.bundled import BUNDLED
from generator.problems import Place, Refusal, suggest
from generator.sources.report import quoted

_URL = re.compile(r"[a-z][a-z0-9+.-]+:|//", re.IGNORECASE)
_DRIVE = re.compile(r"[a-z]:", re.IGNORECASE)
_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)", re.IGNORECASE)
_UNSAFE = re.compile(r'[<>:"/\\|?*\x00-\x1f]|^[. ]|[. ]$')
_LONGEST_STEM = 120  # bytes, which leaves room for a folder under Windows' limit
_PLAIN_LETTERS = str.maketrans(
    {"ł": "l", "ø": "o", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th", "'": "", "’": ""}
)
_LATIN_ACCENTS = re.compile("(?<=[a-z])[\u0300-\u036f]+")
_ASCII_WORDS = re.compile("[a-z0-9]+")


def slug(name: str) -> str:
    """Ids come from this, and pre-rolled dice from ids, so the recipe must never change."""
    text = normalize("NFKD", name).casefold().translate(_PLAIN_LETTERS)
    if text.isascii():
        words = _ASCII_WORDS.findall(text)
    else:
        text = normalize("NFC", _LATIN_ACCENTS.sub("", text))
        words = "".join(letter if category(letter)[0] in "LMN" else " " for letter in text).split()
    return "-".join(words) or f"item-{_mark(name)}"


def file_name(id: str) -> str:
    """A stem that is safe on every system. An ordinary id is its own; any other gets a distinct one."""
    if id and len(id.encode()) <= _LONGEST_STEM and not (_UNSAFE.search(id) or _DEVICE.match(id)):
        return id
    start = slug(id).encode()[: _LONGEST_STEM // 2].decode(errors="ignore")
    return f"{start.rstrip('-')}-{_mark(id)}"


def _mark(text: str) -> str:
    return sha256(normalize("NFC", text).encode(errors="replace")).hexdigest()[:8]


def is_inside(root: Path, path: Path | str) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(root))


def resolve(root: Path, place: Place, typed: str) -> str:
    """A file named beside the one at `place`, in content/ or in the campaign's folder, as a path from `root`.

    The bundled guide's places are absolute, and so are the paths of its pictures.
    """
    if Path(place.file).is_absolute() and is_inside(BUNDLED / "content", place.file):
        own = Place(Path(place.file).relative_to(BUNDLED).as_posix(), place.line)
        return (BUNDLED / resolve(BUNDLED, own, typed)).as_posix()
    name = typed.strip().replace("\\", "/")
    copy = "copy the file into the campaign's content folder, and name it from there"
    if _URL.match(name):
        raise Refusal(place.problem(f"{quoted(typed)} is a web address, and nothing is ever fetched", copy))
    home = Path(os.path.realpath(root))
    bases = (PurePosixPath(place.file).parent, "content", "")
    tried = [Path(os.path.normpath(home / base / form)) for form in (name, unquote(name)) for base in bases]
    inside = [path.relative_to(home) for path in tried if path.is_relative_to(home)]
    found = next(filter(None, (_existing(home, path) for path in inside)), None)
    if found and is_inside(home, found):
        return found.relative_to(home).as_posix()
    if found or not tried[0].is_relative_to(home) or _DRIVE.match(name):
        raise Refusal(place.problem(f"{quoted(typed)} lies outside the campaign", copy))
    folders = [home / path.parent for path in inside if "\0" not in str(path)]
    near = [entry for folder in folders if is_inside(home, folder) for entry in _listing(folder)]
    hint = suggest(PurePosixPath(name).name, near)
    raise Refusal(place.problem(f"there is no file {quoted(typed)}", hint if hint.endswith("?") else copy))


def _existing(home: Path, path: Path) -> Path | None:
    """Case and the form of accents count for nothing, so that a campaign moves between systems."""
    found = home
    for part in path.parts:
        names = _listing(found)
        alike = [part] if part in names else [name for name in names if _loose(name) == _loose(part)]
        if not alike:
            return None
        found /= min(alike)
    return found if os.path.isfile(found) else None  # noqa: PTH113 - pathlib's raises on some faults


def _loose(name: str) -> str:
    return normalize("NFC", name.casefold())


def _listing(folder: Path) -> list[str]:
    try:
        return os.listdir(folder)  # noqa: PTH208 - only names are wanted
    except OSError:
        return []
