"""What the last whole pack held, for a reprint to be compared with."""

from typing import Literal

from pydantic import BaseModel

from generator.build.output_folder import OutputFolder
from generator.build.pack.pieces import Piece
from generator.build.record import Options
from generator.text.slugs import file_name

RECORD = ".pack.json"


class LastPack(BaseModel):
    format: Literal[1] = 1
    options: Options  # a reprint must match the pile that it joins
    pieces: list[Piece]


def pack_folder(session_id: str) -> str:
    return f"sessions/{file_name(session_id)}"


def last_pack(out: OutputFolder, session_id: str) -> LastPack | None:
    try:
        return LastPack.model_validate_json(out.read(f"{pack_folder(session_id)}/{RECORD}") or b"")
    except ValueError:
        return None
