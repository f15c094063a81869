"""A file that is offered for import, from a disk or from a browser."""

from pathlib import Path, PurePosixPath
from typing import NamedTuple, Self

from generator import limits
from generator.problems import Place, Refusal
from generator.sources.folder.file_text import tidy

# Excel and Notepad save in the code page of the user's language, and a few names are too little to guess it from.
_CODE_PAGES = {
    **dict.fromkeys(("bs", "cs", "hr", "hu", "pl", "ro", "sk", "sl"), "cp1250"),
    **dict.fromkeys(("be", "bg", "mk", "ru", "sr", "uk"), "cp1251"),
    **dict.fromkeys(("et", "lt", "lv"), "cp1257"),
    "el": "cp1253",
    "tr": "cp1254",
}


class NamedFile(NamedTuple):
    """A file's name and its bytes."""

    name: str  # as messages call it
    data: bytes
    folder: Path | None = None  # where its pictures may be looked for; a dropped file has none

    @classmethod
    def read(cls, path: Path, name: str = "") -> Self:
        """Read a file from the disk, taking at most one byte more than the limit for an import."""
        place = Place(name or str(path))
        try:
            with path.open("rb") as stream:
                return cls(place.file, stream.read(limits.IMPORT_BYTES + 1), path.parent)
        except OSError as error:
            raise place.refusal(f"cannot be read ({error.strerror})", "check its name") from None

    @property
    def path(self) -> PurePosixPath:
        return PurePosixPath(self.name.replace("\\", "/"))

    @property
    def suffix(self) -> str:
        return self.path.suffix.lower()

    def refusal(self, message: str, hint: str) -> Refusal:
        return Place(self.name).refusal(message, hint)

    def check_size(self, most: int) -> None:
        """Refuse the file if it has more than `most` bytes."""
        if len(self.data) > most:
            hint = "check that it is the right file, or split it into several"
            raise self.refusal(f"is larger than the limit of {most // 1_000_000} MB", hint)

    def text(self, language: str, notes: list[str]) -> str:
        """Return the file's text with plain line ends.

        If it is not Unicode, it is read in the usual Windows code page for `language`, and a remark is added to
        `notes`.
        """
        from charset_normalizer import from_bytes

        page = _CODE_PAGES.get(language.lower().partition("-")[0], "cp1252")
        found = from_bytes(self.data, cp_isolation=["utf_8", "utf_16", page], threshold=1, steps=1).best()
        if found is None:
            raise self.refusal("is not text that can be read", "save it again as UTF-8")
        text = str(found).removeprefix("\ufeff")
        if found.encoding == page and not text.isascii():
            notes.append(
                f"It is not UTF-8, so it was read as Windows-{page[2:]}. "
                "If any letter looks wrong, save it as UTF-8 and import it again."
            )
        return tidy(text.replace("\r\n", "\n"), self.name)
