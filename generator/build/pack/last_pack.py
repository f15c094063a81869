"""The record of what a session's last whole pack held, which a reprint is compared with."""

from typing import Literal

from pydantic import BaseModel

from generator.build.output_folder import OutputFolder
from generator.build.pack.pieces import Piece
from generator.build.record import Options
from generator.text.slugs import file_name

RECORD = ".pack.json"


class LastPack(BaseModel):
    """The options and pieces of a pack, as they are stored beside it."""

    format: Literal[1] = 1
    options: Options  # kept so that a reprint has the same paper, theme and seed as the pack
    pieces: list[Piece]


def pack_folder(session_id: str) -> str:
    """Return the path of a session's pack within the output folder."""
    return f"sessions/{file_name(session_id)}"


def last_pack(out: OutputFolder, session_id: str) -> LastPack | None:
    """Return the record of a session's last whole pack, or None if it is missing or cannot be read."""
    try:
        return LastPack.model_validate_json(out.read(f"{pack_folder(session_id)}/{RECORD}") or b"")
    except ValueError:
        return None
