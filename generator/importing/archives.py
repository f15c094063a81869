"""Reading the zip files of XML in which word processors and spreadsheets save their work."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from io import BytesIO
from xml.etree.ElementTree import Element
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from generator import limits
from generator.changes.named_files import NamedFile
from generator.problems import Refusal

_SMALLER = "check that it is the right file, or split it into several"
_OLD_OR_LOCKED = b"\xd0\xcf\x11\xe0"  # Office's container for .doc, .xls and anything with a password


def unpacked(file: NamedFile) -> dict[str, bytes]:
    """Return each part of the file by its name.

    The stated sizes are checked before anything is unpacked, and no more than its stated size is read of a part.
    """
    unlock = f"open it, and save a copy as {file.suffix} with no password"
    if file.data.startswith(_OLD_OR_LOCKED):
        raise file.refusal("is locked with a password, or is in an older format", unlock)
    if file.data.count(b"PK\x01\x02") > limits.ARCHIVE_PARTS:
        raise file.refusal(f"has more than the limit of {limits.ARCHIVE_PARTS:,} parts", _SMALLER)
    with reading(file), ZipFile(BytesIO(file.data)) as archive:
        parts, listed = {}, archive.infolist()
        _check_total(file, "", sum(part.file_size for part in listed), limits.IMPORT_BYTES)
        markup = sum(part.file_size for part in listed if is_xml(part.filename))
        _check_total(file, " of text", markup, limits.ARCHIVE_XML_BYTES)
        for part in listed:
            if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # the others inflate without bound
                raise ValueError(part.compress_type)
            with archive.open(part) as stream:
                parts[part.filename] = stream.read(part.file_size)
        if b"encryption-data" in parts.get("META-INF/manifest.xml", b""):  # as LibreOffice locks a file
            raise file.refusal("is locked with a password", unlock)
        if any(b"<!DOCTYPE" in data.replace(b"\0", b"") for name, data in parts.items() if is_xml(name)):
            raise ValueError("entities could multiply its size")
        return parts


def packed(parts: Mapping[str, bytes]) -> BytesIO:
    """Return a new zip of these parts, so that a library reads nothing but what has been checked."""
    with ZipFile(stream := BytesIO(), "w") as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    stream.seek(0)
    return stream


def is_xml(name: str) -> bool:
    return name.lower().endswith((".xml", ".rels"))


def tag_of(element: Element) -> str:
    """Return an element's tag without its namespace."""
    return element.tag.rpartition("}")[2]


def attribute(element: Element | None, name: str) -> str:
    """Return the attribute with this name in any namespace, or an empty string."""
    attributes = {} if element is None else element.attrib
    return next((words for key, words in attributes.items() if key.rpartition("}")[2] == name), "")


@contextmanager
def reading(file: NamedFile) -> Iterator[None]:
    """Refuse the file as damaged if the block fails in any unexpected way."""
    try:
        yield
    except (Refusal, MemoryError):
        raise
    except Exception:  # the libraries can fail in any way on a broken file
        hint = "open it in the program that made it, and save it again"
        raise file.refusal(f"is damaged, or is not a {file.suffix} file", hint) from None


def _check_total(file: NamedFile, what: str, total: int, most: int) -> None:
    """Refuse the file if `total` bytes are more than `most`."""
    if total > most:
        raise file.refusal(f"unpacks to more than the limit of {most // 1_000_000} MB{what}", _SMALLER)
