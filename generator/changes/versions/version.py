"""One kept copy of a file, and the reasons for keeping one."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from pathlib import Path


class Cause(StrEnum):
    """What was about to happen to a file when its version was kept. The values are part of stored names."""

    EDIT = "edit"  # it was typed in, which keeps a version every five minutes
    CUT = "cut"
    OUTSIDE = "outside"  # another program changed it
    OVERWRITTEN = "overwritten"  # another program changed it while it stood as we had written it
    CLASH = "clash"  # two edits clashed, and this side was not chosen
    IMPORT = "import"
    REVIEW = "review"
    LEDGER = "ledger"  # an award or a purchase was entered, or was undone
    PLAYED = "played"  # what happened at the table was written in
    RENAME = "rename"
    REORDER = "reorder"
    REFERENCE = "reference"  # an item that it names was renamed or deleted
    UPGRADE = "upgrade"  # the campaign was brought to a newer format
    RESTORE = "restore"
    DELETED = "deleted"
    EARLIER_RELEASE = "earlier-release"  # 0.2.0 kept it in content/.deleted/, and recorded no cause

    @property
    def is_permanent(self) -> bool:
        """Whether such a version stays until the GM removes it."""
        return self in (Cause.DELETED, Cause.EARLIER_RELEASE)

    @property
    def is_routine(self) -> bool:
        """Whether such versions pile up in the course of writing, and so are the first to be thinned out."""
        return self in (Cause.EDIT, Cause.OUTSIDE)


@dataclass(frozen=True, order=True)
class Version:
    """The whole of a file as it was at one time."""

    when: datetime
    file: str  # where it stood, such as "content/sessions/episode-1.md"
    cause: Cause
    path: Path  # of the copy
    position: int | None = None  # which of the file's several items was deleted, counted from 0

    @property
    def id(self) -> str:
        """A word that tells this version from the others of its file."""
        return self.when.strftime("%Y%m%d%H%M%S%f")

    @property
    def ticket(self) -> str:
        """The words that tell this version from all others, by which a button can name it."""
        return f"{self.id} {self.file}"

    @property
    def ends_file(self) -> bool:
        """Whether the whole file was deleted, so that any later file of its name is another item."""
        return self.cause is Cause.DELETED and self.position is None

    def text(self) -> str:
        """Read the copy, with plain line ends and no BOM."""
        return self.path.read_text("utf-8-sig", errors="replace")
