"""A file of content/ as the text that an editor shows. Saving it keeps the file's line ends and its BOM."""

import os
import re
from codecs import BOM_UTF8
from collections import Counter, defaultdict, deque
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from generator import limits
from generator.build.digests import digest
from generator.changes.versions import Cause, write_files
from generator.files import is_inside
from generator.problems import Place
from generator.sources.folder.file_text import read_text
from generator.sources.source import MARKDOWN, YAML

_LINE_END = re.compile(r"(\r\n?|\n)")
_UNSAFE = re.compile(r"[\\:\x00-\x1f]")  # Windows reads the first two as parts of a path


class Opened(NamedTuple):
    """A file's text, and a digest by which a later save can tell whether the file has changed."""

    text: str  # with plain line ends
    revision: str  # empty, if there is no such file


def require_campaign(root: Path) -> None:
    """Refuse if the campaign's folder is gone, so that a save does not create it again."""
    if not os.path.isdir(root / "content"):  # noqa: PTH112 - pathlib's raises where we may not look
        message = f"the campaign in {root} has been moved, renamed or deleted"
        raise Place().refusal(message, "put it back, or run “hyootrd serve” where it is now")


def source_path(root: Path, file: str) -> Path:
    """Return the path of a YAML or Markdown file in content/. Refuse hidden files, links out, and all else."""
    require_campaign(root)
    parts, path = PurePosixPath(file).parts, root / file
    if not (
        parts[:1] == ("content",)
        and file.lower().endswith(YAML + MARKDOWN)
        and not any(part.startswith(".") or _UNSAFE.search(part) for part in parts)
        and is_inside(root, root / "content")
        and is_inside(root / "content", path)
    ):
        hint = "choose a .md or .yaml file in the campaign's content folder"
        raise Place().refusal(f"“{file}” cannot be opened here", hint)
    return path


def open_text(root: Path, file: str) -> Opened:
    """Read a file of content/ for editing. A file that is not there is empty, and has no revision."""
    if not os.path.lexists(source_path(root, file)):
        return Opened("", "")
    text = read_text(root, file)
    return Opened(plain_ends(text), digest(text.encode()))


def save_text(root: Path, file: str, text: str, cause: Cause = Cause.EDIT) -> None:
    """Write a file's text, keeping a version of the old one as `cause` requires.

    Call it under the same `locked` as the `open_text` that it rests on.
    """
    write_files(root, {file: bytes_to_save(root, file, text)}, cause)


def bytes_to_save(root: Path, file: str, text: str) -> bytes:
    """Return a file's new text as bytes, with the line ends and the BOM that the file has now."""
    path = source_path(root, file)
    data = encoded(_with_line_ends(text, read_text(root, file) if path.exists() else ""), path)
    if len(data) > limits.FILE_BYTES:
        message = f"would be larger than the limit of {limits.FILE_BYTES // 1_000_000} MB"
        raise Place(file).refusal(message, "split it into several files")
    return data


def plain_ends(text: str) -> str:
    """Turn the line ends of Windows and of old Macs into plain newlines."""
    return _LINE_END.sub("\n", text)


def encoded(text: str, path: Path) -> bytes:
    """Encode the text as UTF-8, with a BOM if the file at `path` has one."""
    if not path.is_file():
        return text.encode()
    with path.open("rb") as stream:
        return text.encode("utf-8-sig" if stream.read(len(BOM_UTF8)) == BOM_UTF8 else "utf-8")


def _with_line_ends(text: str, old: str) -> str:
    """Give each line the end that it had in the `old` text, and each new line that text's usual end."""
    pieces, ends = _LINE_END.split(old), defaultdict[str, deque[str]](deque)
    for line, end in zip(pieces[::2], pieces[1::2], strict=False):
        ends[line].append(end)
    [(usual, _)] = Counter(pieces[1::2] or ["\n"]).most_common(1)
    *lines, last = _LINE_END.split(text)[::2]
    return "".join(line + (ends[line].popleft() if ends[line] else usual) for line in lines) + last
