"""Packing a campaign into a zip, and unpacking such a zip, which may come from anyone, into a new folder."""

import os
import re
import stat
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO
from itertools import islice
from pathlib import Path, PurePosixPath, PureWindowsPath
from tempfile import TemporaryDirectory
from typing import IO
from unicodedata import normalize
from urllib.parse import unquote
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from generator import limits
from generator.changes.named_files import NamedFile
from generator.changes.starters import SCHEMAS
from generator.changes.versions.store import EARLIER_FOLDER, FOLDER
from generator.files import is_inside, unwritable
from generator.importing.archives import reading
from generator.ledger.unfinished import UNFINISHED
from generator.pictures import SUFFIXES as PICTURES
from generator.problems import Refusal
from generator.text.phrases import quoted

_OWN_FOLDERS = ("content", "templates", SCHEMAS)
_HISTORY = (FOLDER, EARLIER_FOLDER)
_FOUND_ANYWHERE = (*PICTURES, ".ttf", ".ttc")  # a campaign may keep these outside its own folders
_MOST_SEARCHED = 20_000  # files outside those folders
# On Windows these names are devices, and no file can have one.
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\..*)?", re.IGNORECASE)
_ENCRYPTED = 1  # a bit of a zip entry's flags
_BY_HAND = "unzip it yourself, and open its folder"


def write_zip(root: Path, target: IO[bytes], *, with_history: bool) -> None:
    """Write the campaign to `target` as a zip of one folder. What is in output/ can be made again, so is left out."""
    own = [
        file for folder in _OWN_FOLDERS for file in _files_below(root, root / folder, ()) if _belongs(file)
    ]
    present = [file for file in own if not _is_history(file)]
    with ZipFile(target, "w", ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as archive:
        archive.mkdir(f"{root.name}/content")
        for file in (*(own if with_history else present), *_named_elsewhere(root, present)):
            archive.write(root / file, f"{root.name}/{file}")


def unpack_zip(file: NamedFile, root: Path) -> None:
    """Make `root` a new folder with the campaign that is in the zip, or refuse and leave nothing behind."""
    if file.data.count(b"PK\x01\x02") > limits.CAMPAIGN_ZIP_FILES:  # each file's entry starts so
        raise file.refusal(f"has more than the limit of {limits.CAMPAIGN_ZIP_FILES:,} files", _BY_HAND)
    with reading(file), _opened(file) as archive:
        entries = _campaign_entries(file, archive.infolist())
        try:
            root.parent.mkdir(parents=True, exist_ok=True)
            with TemporaryDirectory(prefix=".unpacking-", dir=root.parent) as draft:
                (unpacked := Path(draft, "campaign")).joinpath("content").mkdir(parents=True)
                for entry, name in entries:
                    if os.path.lexists(unpacked / name):
                        message = f"has two files that would both be {quoted(name)} on this computer"
                        raise file.refusal(message, "ask for one of them to be renamed")
                    entry.filename = name
                    archive.extract(entry, unpacked)  # it writes no more than the entry's stated size
                unpacked.rename(root)
        except OSError as error:
            raise Refusal(unwritable(root, error)) from None


def _opened(file: NamedFile) -> ZipFile:
    """Open a zip. Some programs write its names in UTF-8 without saying so."""
    with suppress(UnicodeDecodeError):
        return ZipFile(BytesIO(file.data), metadata_encoding="utf-8")
    return ZipFile(BytesIO(file.data))


def _campaign_entries(file: NamedFile, entries: list[ZipInfo]) -> list[tuple[ZipInfo, str]]:
    """Return the entries that are a campaign's files, each with its path from the campaign's folder.

    Refuse a zip that is too large, holds no campaign or several, or has an entry that is unsafe to unpack.
    """
    if sum(entry.file_size for entry in entries) > limits.CAMPAIGN_ZIP_BYTES:
        raise file.refusal(
            f"unpacks to more than the limit of {limits.CAMPAIGN_ZIP_BYTES // 1_000_000} MB", _BY_HAND
        )
    paths = [(entry, _safe_path(file, entry)) for entry in entries]
    tops = {
        path.parts[:depth]
        for _, path in paths
        for depth in (0, 1)
        if path.parts[depth : depth + 1] == ("content",) and path.parts[0] != "__MACOSX"
    }
    if () not in tops and len(tops) != 1:
        message = "holds several campaigns" if tops else "holds no campaign, as it has no content folder"
        raise file.refusal(message, "choose a zip of one campaign's folder")
    top = PurePosixPath(*min(tops))
    inside = [(entry, path.relative_to(top)) for entry, path in paths if path.is_relative_to(top)]
    return [
        (entry, str(path)) for entry, path in inside if not entry.is_dir() and path.parts and _belongs(path)
    ]


def _safe_path(file: NamedFile, entry: ZipInfo) -> PurePosixPath:
    """Return an entry's path. Refuse one that could lead out of the new folder, or cannot be unpacked."""
    path = PurePosixPath(entry.filename.replace("\\", "/"))
    leads_out = any(
        not part.strip(". ") or PureWindowsPath(part).anchor or _DEVICE.fullmatch(part) for part in path.parts
    )
    if leads_out or stat.S_ISLNK(entry.external_attr >> 16):
        message = f"is not opened, as {quoted(entry.filename)} in it could lead outside the campaign's folder"
        raise file.refusal(message, "ask for a zip that was downloaded from the app")
    if entry.flag_bits & _ENCRYPTED:
        raise file.refusal("is locked with a password", _BY_HAND)
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # the others unpack without bound
        raise file.refusal("is packed in an unusual way", _BY_HAND)
    return path


def _belongs(file: PurePosixPath) -> bool:
    """Return whether a file is part of a campaign, unlike its output and other programs' hidden files."""
    is_hidden = any(part.startswith(".") and part != SCHEMAS for part in file.parts)
    if file.parts[0] in _OWN_FOLDERS:
        return not is_hidden or file == PurePosixPath(UNFINISHED) or any(map(file.is_relative_to, _HISTORY))
    return not is_hidden and file.parts[0] != "output" and file.suffix.lower() in _FOUND_ANYWHERE


def _is_history(file: PurePosixPath) -> bool:
    """Return whether a file is an earlier version or a deleted item. 0.2.0 kept old drafts as .bak files."""
    return file.suffix == ".bak" or any(map(file.is_relative_to, _HISTORY))


def _named_elsewhere(root: Path, own: list[PurePosixPath]) -> list[PurePosixPath]:
    """List the pictures and fonts outside the campaign's own folders whose names one of its files holds."""
    others = islice(_files_below(root, root, (*_OWN_FOLDERS, "output")), _MOST_SEARCHED)
    candidates = [file for file in others if _belongs(file)]
    texts = [file for file in own if candidates and file.suffix.lower() not in _FOUND_ANYWHERE]
    text = normalize(
        "NFC", unquote("".join((root / file).read_text("utf-8", "replace") for file in texts))
    ).casefold()
    return [file for file in candidates if normalize("NFC", file.name).casefold() in text]


def _files_below(root: Path, top: Path, leaving: tuple[str, ...]) -> Iterator[PurePosixPath]:
    """Yield each file below `top` by its path from `root`, but not a link that leads out of the campaign.

    The folders in `leaving` are passed over, and with them any hidden folder directly in `top`.
    """
    for folder, folders, names in os.walk(top):
        if leaving and folder == str(top):
            folders[:] = [name for name in folders if name not in leaving and not name.startswith(".")]
        folders.sort()
        for path in (Path(folder, name) for name in sorted(names)):
            if path.is_file() and is_inside(root, path):
                yield PurePosixPath(path.relative_to(root).as_posix())
