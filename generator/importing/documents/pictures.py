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
from generator.text.names import fold
from generator.text.slugs import file_name, slug

# In `![](here)`, `![[here]]`, `[name]: here` and `<img src="here">`.
_ADDRESS = re.compile(
    r"""(?P<before>
        !\[(?:\\.|[^\[\]\\\n]|\[[^\[\]\n]*+\])*+\]\([ \t]*+<? | !\[\[ | ^[ ]{0,3}\[[^\[\]\n]++\]:[ \t]*+<?
        | <img\s[^<>]{0,500}?\bsrc=["']
    )(?: data:image/(?P<format>png|jpeg|gif|bmp|webp);base64,(?P<data>[\w+/=]++)
       | (?P<path>[^<>"|\]\n]{1,500}?\.(?:png|jpe?g|gif|bmp|webp))(?![\w.]) )""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)


@dataclass
class Pictures:
    root: Path
    home: str  # the folder for this document's pictures, from content/
    document: NamedFile
    given: Sequence[NamedFile]  # those that came with it
    files: dict[str, bytes] = field(default_factory=dict)
    used: set[str] = field(default_factory=set)
    missing: list[str] = field(default_factory=list)

    def relinked(self, text: str) -> str:
        """Every line stays where it was. A picture that is not found may yet be one of the campaign's."""
        return _ADDRESS.sub(self._relink, text)

    def _relink(self, link: re.Match[str]) -> str:
        picture = None
        if link["data"]:
            with suppress(ValueError):
                data = b64decode(link["data"] + "==")
                picture = NamedFile(f"picture-{len(self.files) + 1}.{link['format']}", data)
        elif "://" not in link["path"] and not (picture := self._find(link["path"])):
            self.missing.append(link["path"])
        return f"{link['before']}../{self._stored(picture)}" if picture else link[0]

    def _find(self, typed: str) -> NamedFile | None:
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
        """Only in the document's own folder and below, since it may have come from a stranger."""
        if (top := self.document.folder) is None:
            return
        for folder in (top / path.parent, top, top / "attachments"):
            with suppress(OSError, ValueError):
                alike = [each for each in folder.iterdir() if fold(each.name) == fold(path.name)]
                for found in sorted(alike, key=lambda each: each.name != path.name):
                    if is_inside(top, found) and found.is_file():
                        yield found

    def _stored(self, picture: NamedFile) -> str:
        """Another picture of that name is never replaced, since other files may show it."""
        stem = f"{self.home}/{file_name(slug(picture.path.stem))}"
        path, data = f"content/{stem}{picture.suffix}", picture.data
        there = self.root / path
        if self.files.get(path, there.read_bytes() if there.is_file() else data) != data:
            path = f"content/{stem}-{sha256(data).hexdigest()[:8]}{picture.suffix}"
        self.files[path] = data
        return path.removeprefix("content/")
