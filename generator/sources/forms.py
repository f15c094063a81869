"""Reading a fillable PDF: what each field holds now, and what it held when the form was made.

The baseline is JSON in a hidden field, as fields are the one thing that every viewer saves.
Players keep their forms for years, so every format that was ever written must stay readable.
"""

import json
import logging
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from generator import limits
from generator.problems import Place, Refusal

if TYPE_CHECKING:
    from pypdf import PdfReader

BASELINE = "hyootrd_baseline"
FORMAT = 1
_HEADING = "FILLABLECHARACTERSHEET"  # ink, so it outlasts the fields
_AGAIN = "ask for the file again, kept with Save rather than Print or Export"

Values = Mapping[str, str | bool]


class Form(NamedTuple):
    place: Place
    facts: Values  # what the form knows but does not show
    made: Values
    now: Values


def baseline(facts: Values, fields: Values) -> str:
    return json.dumps({"format": FORMAT, "facts": facts, "fields": fields}, separators=(",", ":"))


def read_form(path: Path) -> Form:
    place = Place(str(path))
    pdf, fields = _opened(path)
    now = {name: _value(field.get("/V"), field) for name, field in fields.items()}
    if BASELINE not in now:
        if _has_heading(pdf):
            raise Refusal(place.problem("has been flattened, so its fields are only ink now", _AGAIN))
        hint = "fill in one from output/fillable, which “hyootrd build fillable” makes"
        raise Refusal(place.problem("is not one of our fillable sheets", hint))
    try:
        record = json.loads(str(now[BASELINE]))
        if record["format"] > FORMAT:
            raise Refusal(place.problem("was made by a later version of hyootrd", "upgrade, and try again"))
        facts, made = dict(record["facts"]), dict(record["fields"])
    except (ValueError, TypeError, KeyError):
        raise Refusal(place.problem("has lost its record of how it was made", _AGAIN)) from None
    if lost := [name for name in made if name not in now]:
        raise Refusal(place.problem(f"has been partly flattened, and has no field “{lost[0]}”", _AGAIN))
    return Form(place, facts, made, {name: now[name] for name in made})


def is_filled(path: Path) -> bool:
    """Whether the file may hold someone's work. In doubt it does: this is all that saves it from a build."""
    with suppress(Refusal):
        form = read_form(path)
        changed = any(_lines(form.now[name]) != _lines(made) for name, made in form.made.items())
        return changed or _is_marked(_opened(path)[0])
    try:
        pdf, fields = _opened(path)
    except Refusal:
        with suppress(OSError):
            return bool(re.search(rb"/Encrypt\b|" + BASELINE.encode(), path.read_bytes()))
        return path.exists()
    return _has_heading(pdf) or any(_value(field.get("/V"), field) for field in fields.values())


def _opened(path: Path) -> tuple["PdfReader", dict[str, Any]]:
    from pypdf import PdfReader
    from pypdf.errors import DependencyError, FileNotDecryptedError

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    place = Place(str(path))
    try:
        if path.stat().st_size > limits.PICTURE_BYTES:
            message = f"is larger than the limit of {limits.PICTURE_BYTES // 1_000_000} MB"
            raise Refusal(place.problem(message, "check that it is the right file"))
        data = path.read_bytes()
    except OSError as error:
        raise Refusal(place.problem(f"cannot be read ({error.strerror})", "check its name")) from None
    if b"%PDF-" not in data[:1024]:
        raise Refusal(place.problem("is not a PDF", "check that it is the right file"))
    damaged = Refusal(place.problem("is damaged or cut short", "ask for the file again"))
    # Viewers save by appending, so a file that is cut short can still read as its empty self.
    if not data.rstrip(b"\0 \t\r\n").endswith(b"%%EOF"):
        raise damaged
    try:
        pdf = PdfReader(BytesIO(data))
        return pdf, (pdf.get_fields() or {}) | dict(_widgets(pdf))
    except (FileNotDecryptedError, DependencyError):
        raise Refusal(place.problem("is locked with a password", "ask for a copy without one")) from None
    except Exception:  # pypdf can fail in any way on a broken file
        raise damaged from None


def _annotations(pdf: "PdfReader") -> Iterator[Any]:
    for page in pdf.pages:
        yield from (mark for each in page.annotations or () if isinstance(mark := each.get_object(), dict))


def _widgets(pdf: "PdfReader") -> Iterator[tuple[str, Any]]:
    """Some viewers keep only the pages' own copies of the fields up to date."""
    for mark in _annotations(pdf):
        if mark.get("/Subtype") == "/Widget" and "/T" in mark:
            yield str(mark["/T"]), {key: mark[key] for key in ("/FT", "/V", "/AS") if key in mark}


def _value(value: Any, field: Any) -> str | bool:
    if field.get("/FT") == "/Btn":
        return str(field.get("/AS", value or "")).lstrip("/") not in ("", "Off")
    if hasattr(value, "get_data"):  # long text may be saved as a stream
        from pypdf.generic import create_string_object

        value = create_string_object(value.get_data())
    return str(value) if isinstance(value, str | int | float) else ""


def _lines(value: str | bool) -> list[str]:
    return str(value).splitlines()


def _is_marked(pdf: "PdfReader") -> bool:
    """With a pen, a note or a text box."""
    return any(mark.get("/Subtype") not in ("/Widget", "/Link") for mark in _annotations(pdf))


def _has_heading(pdf: "PdfReader") -> bool:
    with suppress(Exception):
        return _HEADING in "".join(pdf.pages[0].extract_text().upper().split())
    return False
