"""This module keeps the output folder's record of which files are ours, and what each was made from."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, NamedTuple

from pydantic import AfterValidator, BaseModel, PlainValidator, TypeAdapter

from generator.build.digests import MadeFrom, digest
from generator.model.settings import Interior, Paper, Trim

RECORD = ".hyootrd.json"
EDITION = "publish"
PACK_KINDS = PACK, REPRINT, SEND = "pack", "reprint", "send"


def _relative(name: str) -> str:
    """Return a path from the record. Refuse one that could lead out of the output folder."""
    if "\0" in name or Path(name).anchor or ".." in Path(name).parts:
        raise ValueError(name)
    return name


_Name = Annotated[str, AfterValidator(_relative)]


class Options(BaseModel, frozen=True):
    """The options that were given on the command line, which making the file again must repeat."""

    paper: Paper | None = None
    theme: str | None = None
    seed: str | None = None
    trim: Trim | None = None
    interior: Interior | None = None

    @property
    def given(self) -> dict[str, str]:
        """The options that have a value, by name."""
        return self.model_dump(exclude_none=True)


class Group(NamedTuple):
    """Files that are made together, so that whatever the group no longer makes can be removed."""

    kind: str  # An aid's format, EDITION, or one of PACK_KINDS.
    name: str  # The name of the aid, the edition or the session.

    def __str__(self) -> str:
        """Return the group as the record spells it.

        No aid's name has a slash, so the forms cannot be confused.
        """
        if self.kind in (*PACK_KINDS, ""):
            return f"{self.kind}/{self.name}"
        return f"{EDITION} {self.name}" if self.kind == EDITION else f"{self.name} {self.kind}"


def _group(spelt: object) -> Group:
    """Read a group from its name in the record, as `Group.__str__` writes it."""
    if not isinstance(spelt, str):
        raise ValueError(spelt)
    if "/" in spelt:
        return Group(*spelt.split("/", 1))
    name, _, format = spelt.rpartition(" ")
    is_edition = spelt.startswith(f"{EDITION} ") and format != "pdf"
    return Group(*spelt.split(" ", 1)) if is_edition else Group(format, name)


class RecordEntry(NamedTuple):
    """The record of one aid's file, one pack or one edition."""

    group: Annotated[Group, PlainValidator(_group)]
    files: dict[_Name, str]  # Each path, with the digest of what we wrote.
    pages: int = 0
    pictures: tuple[str, ...] = ()
    key: str = ""
    options: Options = Options()

    @property
    def inputs(self) -> MadeFrom:
        return MadeFrom(self.key, self.pictures)


_ENTRIES = TypeAdapter(dict[str, RecordEntry], config={"defer_build": True})


def entry_for(
    group: Group, files: Mapping[str, bytes], inputs: MadeFrom, options: Options, pages: int = 0
) -> RecordEntry:
    """Return the entry that records these files as made from these inputs."""
    digests = {name: digest(data) for name, data in files.items()}
    return RecordEntry(group, digests, pages, inputs.pictures, inputs.key, options)


def entries_of(data: bytes) -> dict[str, RecordEntry]:
    """Return the entries in a record's bytes, or none if it is damaged.

    Without entries, everything is made afresh and nothing is removed, which is safe.
    """
    try:
        return _ENTRIES.validate_json(data) if data else {}
    except ValueError:
        return {}


def record_of(entries: Mapping[str, RecordEntry]) -> bytes:
    """Return the bytes of a record that holds these entries, in an order that never varies."""
    plain = {
        path: entry._asdict()
        | {
            "group": str(entry.group),
            "files": dict(sorted(entry.files.items())),
            "options": entry.options.given,
        }
        for path, entry in sorted(entries.items())
    }
    return json.dumps(plain, indent=1).encode()
