"""Finding the pictures that a document names, and giving them a home in the campaign."""

import re
from base64 import b64decode
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from generator.changes.named_files import NamedFile
from generator.files import is_inside
from generator.importing.documents.gaps import gap_picture, holds_picture
from generator.problems import Place, Refusal
from generator.sources.folder.content_paths import Lookups, is_web_address, resolve
from generator.text.names import fold
from generator.text.slugs import file_name, slug

# The address of a picture in `![](here)`, `![[here]]`, `[name]: here` and `<img src="here">`.
ADDRESS = re.compile(
    r"""(?P<before>
        !\[(?:\\.|[^\[\]\\\n]|\[[^\[\]\n]*+\])*+\]\([ \t]*+<? | !\[\[ | ^[ ]{0,3}\[[^\[\]\n]++\]:[ \t]*+<?
        | <img\s[^<>]{0,500}?\bsrc=["']
    )(?: data:image/(?P<format>png|jpeg|gif|bmp|webp);base64,(?P<data>[\w+/=]++)
       | (?P<path>[^<>"|\]\n]{1,500}?\.(?:png|jpe?g|gif|bmp|webp))(?![\w.]) )""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)


@dataclass
class Pictures:
    """The pictures of one imported document."""

    root: Path
    home: str  # the folder for them, from content/
    document: NamedFile
    given: Sequence[NamedFile]  # those that came with it
    files: dict[str, bytes] = field(default_factory=dict)  # by their paths in the campaign
    used: set[str] = field(default_factory=set)  # the names of the given ones that the document shows
    missing: list[str] = field(default_factory=list)  # as the document names them
    _seen: Lookups = field(default_factory=Lookups)

    def relinked(self, text: str) -> str:
        """Return the text with each picture's address changed to its new home. Every line stays where it was."""
        return ADDRESS.sub(self._relink, text)

    def new_files(self) -> dict[str, bytes]:
        """Return the pictures that the campaign does not have yet. A real picture replaces a gap."""
        there = {path: self.root / path for path in self.files}
        return {
            path: data
            for path, data in self.files.items()
            if not holds_picture(there[path])
            and not (there[path].is_file() and there[path].read_bytes() == data)
        }

    def _relink(self, link: re.Match[str]) -> str:
        """Return one picture's Markdown with its new address, having stored the picture or a gap for it."""
        path = None
        if link["data"]:
            with suppress(ValueError):
                name = f"picture-{len(self.files) + 1}.{link['format']}"
                path = self._stored(NamedFile(name, b64decode(link["data"] + "==")))
        elif not is_web_address(link["path"]) or link["path"].lower().startswith("file:"):
            picture = self._find(link["path"])
            path = self._stored(picture) if picture else self._gap_for(link["path"])
        return f"{link['before']}../{path.removeprefix('content/')}" if path else link[0]

    def _gap_for(self, typed: str) -> str | None:
        """Return the path that a picture which was not found is to have, or None if the campaign has it.

        A gap stands at that path, unless the GM has dropped the picture there since an earlier import.
        """
        path = self._path_for(PurePosixPath(unquote(typed).replace("\\", "/")))
        if holds_picture(self.root / path) or path in self.files:
            return path
        with suppress(Refusal):
            if holds_picture(
                self.root / resolve(self.root, Place("content/sessions/new.md"), typed, self._seen)
            ):
                return None
        self.missing.append(typed)
        self.files[path] = gap_picture()
        return path

    def _find(self, typed: str) -> NamedFile | None:
        """Return the picture of this name that came with the document, or that lies beside it."""
        paths = [PurePosixPath(form.replace("\\", "/")) for form in (typed, unquote(typed))]
        for path in paths:
            alike = [each for each in self.given if fold(each.path.name) == fold(path.name)]
            if alike:
                found = next((each for each in alike if each.path.match(f"{path}")), alike[0])
                self.used.add(found.name)
                return found
        near = (found for path in paths for found in self._beside(path))
        return next(map(NamedFile.read, near), None)

    def _beside(self, path: PurePosixPath) -> Iterator[Path]:
        """Yield the files of this name near the document.

        Only its own folder and those below are searched, since it may have come from a stranger.
        """
        if (top := self.document.folder) is None:
            return
        for folder in (top / path.parent, top, top / "attachments"):
            with suppress(OSError, ValueError):
                alike = [each for each in folder.iterdir() if fold(each.name) == fold(path.name)]
                for found in sorted(alike, key=lambda each: each.name != path.name):
                    if is_inside(top, found) and found.is_file():
                        yield found

    def _path_for(self, name: PurePosixPath, ending: str = "") -> str:
        """Return the path in the campaign for a picture of this name, with `ending` after its stem."""
        return f"content/{self.home}/{file_name(slug(name.stem))}{ending}{name.suffix.lower()}"

    def _stored(self, picture: NamedFile) -> str:
        """Add the picture to `files`, and return its path.

        Another picture of that name is never replaced, since other files may show it.
        """
        path, data = self._path_for(picture.path), picture.data
        there = self.root / path
        if self.files.get(path, there.read_bytes() if holds_picture(there) else data) != data:
            path = self._path_for(picture.path, f"-{sha256(data).hexdigest()[:8]}")
        self.files[path] = data
        return path
