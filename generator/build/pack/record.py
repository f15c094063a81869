"""What the last whole pack held, for a reprint to be compared with."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from generator.build.pack.pieces import Piece
from generator.model.session import Session
from generator.model.settings import Paper
from generator.sources.paths import file_name

RECORD = ".pack.json"


class Options(BaseModel):
    """Those given on the command line. A reprint must match the pile that it joins."""

    paper: Paper | None = None
    theme: str | None = None
    seed: str | None = None


class LastPack(BaseModel):
    format: Literal[1] = 1
    options: Options
    pieces: list[Piece]


def folder_of(session: Session) -> str:
    return f"sessions/{file_name(session.id)}"


def last_pack(out: Path, session: Session) -> LastPack | None:
    try:
        return LastPack.model_validate_json((out / folder_of(session) / RECORD).read_bytes())
    except (OSError, ValueError):
        return None
