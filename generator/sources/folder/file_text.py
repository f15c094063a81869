"""Reading a file as text without control characters."""

import os
import re
from pathlib import Path

from generator import limits
from generator.problems import Place
from generator.text.plain import UNPRINTABLE

_ODD = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]")
_WORD_PROCESSORS_BREAKS = re.compile("[\x0b\x0c\x85\u2028\u2029]")
_DOCUMENTS = {
    b"{\\rtf": "rich text (RTF)",
    b"PK\3\4": "a word processor's or spreadsheet's document",
    b"\xd0\xcf\x11\xe0": "a Word or Excel document",
    b"%PDF-": "a PDF",
}
_LONE_RETURN = re.compile("\r(?!\n)")


def read_text(root: Path, file: str) -> str:
    """Return a file's text without any byte-order mark, or refuse if it is too large or is not UTF-8 text."""
    try:
        with open(os.path.join(root, file), "rb", buffering=0) as stream:  # noqa: PTH118, PTH123 - pathlib is slow
            if os.fstat(stream.fileno()).st_size > limits.FILE_BYTES:
                message = f"is larger than the limit of {limits.FILE_BYTES // 1_000_000} MB"
                raise Place(file).refusal(message, "split it into several files")
            data = stream.read()
        if data.startswith(tuple(_DOCUMENTS)):
            kind = next(kind for start, kind in _DOCUMENTS.items() if data.startswith(start))
            hint = "save it as plain text in UTF-8 (in TextEdit, choose Format, then Make Plain Text)"
            raise Place(file, 1).refusal(f"this file is {kind}, not plain text", hint)
        return data.decode("utf-8-sig")
    except OSError as error:
        hint = "check that it is there and that you may open it"
        raise Place(file).refusal(f"cannot be read ({error.strerror})", hint) from None
    except UnicodeDecodeError as error:
        place = Place(file, error.object.count(b"\n", 0, error.start) + 1)
        hint = "open it in your editor, choose Save As, and set the encoding to UTF-8"
        raise place.refusal("this file is not UTF-8 text", hint) from None


def tidy(text: str, file: str) -> str:
    """Return the text with uniform line ends and the same length, or refuse if it has a control character."""
    if "\r" in text:
        text = _LONE_RETURN.sub("\n", text)
    if _ODD.search(text):
        text = _WORD_PROCESSORS_BREAKS.sub(" ", text)
        if found := UNPRINTABLE.search(text):
            message = f"there is an invisible control character here (U+{ord(found[0]):04X})"
            hint = "retype the line, and save the file as plain UTF-8 text"
            raise Place(file, text.count("\n", 0, found.start()) + 1).refusal(message, hint)
    return text
