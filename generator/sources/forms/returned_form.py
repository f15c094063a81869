"""Reading one of our forms: what each field holds now, and what it held when the form was made."""

import json
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from generator.form_record import BASELINE, FORMAT, UNCOMMENTED, Values
from generator.problems import Place, Refusal
from generator.sources.forms.pdf import has_heading, opened
from generator.sources.markdown.comments import MAY_HOLD_COMMENT, OpenComment, without_comments
from generator.text.remedies import Remedy

_AGAIN = "ask for the file again, kept with Save rather than Print or Export"


class ReturnedForm(NamedTuple):
    """A fillable sheet as a player sent it back."""

    place: Place
    facts: Values  # what the form knows but does not show
    made: Values
    now: Values
    shows_comments: bool
    is_marked: bool


def read_form(file: str, data: bytes) -> ReturnedForm:
    """Return the form in a PDF, or refuse with the reason why it is not a whole form of ours."""
    place = Place(file)
    now, is_marked = opened(file, data)
    if BASELINE not in now:
        if has_heading(data):
            raise place.refusal("has been flattened, so its fields are only ink now", _AGAIN)
        hint = Remedy(
            "fill in one from output/fillable, which “hyootrd build fillable” makes",
            "fill in one of the fillable sheets under Table aids",
        )
        raise place.refusal("is not one of our fillable sheets", hint)
    try:
        record = json.loads(str(now[BASELINE]))
        if record["format"] > FORMAT:
            raise place.refusal("was made by a later version of hyootrd", "upgrade, and try again")
        facts, made = dict(record["facts"]), dict(record["fields"])
    except (ValueError, TypeError, KeyError):
        raise place.refusal("has lost its record of how it was made", _AGAIN) from None
    if lost := [name for name in made if name not in now]:
        raise place.refusal(f"has been partly flattened, and has no field “{lost[0]}”", _AGAIN)
    ours = {name: now[name] for name in made}
    return ReturnedForm(place, facts, made, ours, not record.get(UNCOMMENTED), is_marked)


def without_gm_comments(form: ReturnedForm) -> ReturnedForm:
    """Return the form without the GM's comments, which an early form shows in its fields.

    They must not come back as the player's own words.
    """
    made, now = dict(form.made), dict(form.now)
    for name, text in form.made.items():
        if not (form.shows_comments and isinstance(text, str) and MAY_HOLD_COMMENT.search(text)):
            continue
        try:
            made[name], now[name] = without_comments(text), without_comments(str(now[name]))
        except OpenComment as error:
            if _lines(now[name]) != _lines(text):
                raise form.place.refusal(f"in “{name}”, {error}", f"on the sheet, {error.hint}") from None
    return form._replace(made=made, now=now, shows_comments=False)


def is_filled(path: Path) -> bool:
    """Return whether a PDF may hold someone's work, in which case a build must not overwrite it.

    In any doubt the answer is yes, since nothing else protects the file.
    """
    try:
        file, data = str(path), path.read_bytes()
    except OSError:
        return path.exists()
    with suppress(Refusal):
        form = read_form(file, data)
        changed = any(_lines(form.now[name]) != _lines(made) for name, made in form.made.items())
        return changed or form.is_marked
    try:
        values = opened(file, data).values
    except Refusal:
        return bool(re.search(rb"/Encrypt\b|" + BASELINE.encode(), data))
    return has_heading(data) or any(values.values())


def _lines(value: str | bool) -> list[str]:
    return str(value).splitlines()
