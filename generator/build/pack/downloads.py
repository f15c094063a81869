"""The files of packs that the GM has printed or downloaded in the app, so that nothing is printed twice."""

from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from generator.build.pack.pieces import Choice, Piece, changed_since, not_held
from generator.files import is_inside, locked, replace_files
from generator.model.campaign import Campaign

# It lies with the history of versions, which is likewise the GM's own and is never shared.
RECORD = "content/.versions/downloads.json"
_MOST_OF_ONE_FILE = 3

# A part of a pack: what no earlier night has put on paper, or what has changed since this pack was printed.
PackPart = Literal["new", "changed"]


class PackDownload(BaseModel):
    """One file of a session's pack, as it was when it went to the printer."""

    session: str
    file: str  # such as "gm" or "players"
    when: datetime
    pieces: list[Piece]  # all that the file then stood for, even if some were on paper already


class _Record(BaseModel):
    """The file in which the downloads are remembered."""

    format: Literal[1] = 1
    downloads: list[PackDownload]


def downloads(root: Path) -> list[PackDownload]:
    """List what was downloaded, the oldest first. A record that cannot be read counts as empty."""
    try:
        data = (root / RECORD).read_bytes() if is_inside(root, root / RECORD) else b""
        return _Record.model_validate_json(data).downloads
    except (OSError, ValueError):
        return []


def latest_downloads(root: Path, session_id: str) -> dict[str, PackDownload]:
    """Return the last download of each file of a session's pack, by the file's name."""
    return {each.file: each for each in downloads(root) if each.session == session_id}


def earlier_nights(campaign: Campaign, session_id: str) -> list[PackDownload]:
    """List what was downloaded for the sessions before this one, the oldest first."""
    ids = list(campaign.sessions)
    earlier = set(ids[: ids.index(session_id)])
    return [each for each in downloads(campaign.root) if each.session in earlier]


def choice_for(campaign: Campaign, session_id: str, part: PackPart) -> Choice:
    """Return the choice of pieces that makes this part of a session's pack."""
    earlier = [piece for each in earlier_nights(campaign, session_id) for piece in each.pieces]
    if part == "new":
        return not_held(earlier)
    own = latest_downloads(campaign.root, session_id)
    has_changed = changed_since(piece for each in own.values() for piece in each.pieces)
    is_new = not_held(earlier)
    # A file that has not been printed for this night yet needs whatever the earlier nights did not supply.
    return lambda piece: has_changed(piece) if piece.file in own else is_new(piece)


def remember_download(root: Path, session_id: str, file: str, pieces: list[Piece]) -> None:
    """Record that a file of a session's pack, with these pieces, is now on paper."""
    with locked(root):
        others, own = _parted(root, session_id, file)
        own = [each for each in own if each.pieces != pieces][1 - _MOST_OF_ONE_FILE :]
        _write(
            root,
            [
                *others,
                *own,
                PackDownload(session=session_id, file=file, when=datetime.now(UTC), pieces=pieces),
            ],
        )


def forget_download(root: Path, session_id: str, file: str) -> None:
    """Forget the last download of a file, as when the printer jammed."""
    with locked(root):
        others, own = _parted(root, session_id, file)
        _write(root, [*others, *own[:-1]])


def _parted(root: Path, session_id: str, file: str) -> tuple[list[PackDownload], list[PackDownload]]:
    """Split the recorded downloads into two lists: those of all other files, and those of this session's file."""
    found = downloads(root)
    own = [each for each in found if (each.session, each.file) == (session_id, file)]
    return [each for each in found if (each.session, each.file) != (session_id, file)], own


def _write(root: Path, found: list[PackDownload]) -> None:
    """Replace the record with these downloads."""
    record = _Record(downloads=sorted(found, key=lambda each: each.when))
    replace_files({root / RECORD: record.model_dump_json().encode()}, within=root / "content")
