"""This module writes the two kinds of form field: a dot to click, and words to type over."""

from typing import cast

from reportlab.lib.utils import simpleSplit

from generator.document.tree import plain_text
from generator.writers.pdf.draw.operations import Checkbox, Destination, Link, Tag, TextField, Words
from generator.writers.pdf.file.form import Form, spelt
from generator.writers.pdf.file.objects import string

_MULTILINE = 1 << 12  # This is one of a field's flags.
_QUADDING = {"centre": 1, "right": 2}
_DISC = "/DA (/ZaDb 0 Tf 0 g) /MK <</CA (l)>>"  # This is for viewers that draw their own tick.
_OPAQUE = "/MK <</BG [1]>>"
_SMALLEST = 6.5
_INSET = 2  # Viewers keep what is typed so many points from a field's sides.


def add_checkbox(form: Form, box: Checkbox) -> None:
    state = "/Yes" if box.on else "/Off"
    entries = f"/FT /Btn /V {state} /DV {state} /AS {state} /AP <</N {form.ticks}>> {_DISC}"
    form.add(box.element, box.name, box.on, box.rect, entries)


def add_text_field(form: Form, field: TextField) -> None:
    value = field.element.get("value", plain_text(field.element))
    if not field.rect.height:
        form.facts[spelt(field.name)] = value
        return
    size, multiline = _typing(field, value)
    typing = f"/DA (/Helv {size:.1f} Tf 0 g) /Q {_QUADDING.get(field.style.align, 0)}"
    entries = f"/FT /Tx /Ff {_MULTILINE if multiline else 0} /V {string(value)} /DV {string(value)} {typing}"
    form.add(field.element, field.name, value, field.rect, f"{entries} {_appearance(form, field, value)}")


def _appearance(form: Form, field: TextField, value: str) -> str:
    """Return the entries that say how a text field looks before anyone types in it.

    Firefox lets a player edit the words of the appearance, and not the value. Where the two differ (in
    Markdown, or in a story that runs on), that would lose words. So the words then go on the page instead,
    under a field that is clear until a viewer redraws it, and white from then on.
    """
    rect = field.rect
    ink = [op for op in field.appearance if not isinstance(op, Destination | Link | Tag)]
    words = cast(list[Words], [op for op in ink if type(op) is tuple])
    differs = " ".join(text for _, text in words).split() != value.split()
    if differs or not ink:
        form.write(ink)
        return f"/AP <</N {form.plain(rect.width, rect.height, '/Tx BMC EMC')}>> {_OPAQUE if differs else ''}"
    ops = [f"/Tx BMC q 1 0 0 1 {-rect.left:.2f} {-rect.bottom:.2f} cm", *ink, "Q EMC"]
    return f"/AP <</N {form.appearance(rect.width, rect.height, ops)}>>"


def _typing(field: TextField, value: str) -> tuple[float, bool]:
    """Return the size at which the value fits the field in Helvetica, and whether it takes several lines."""
    size, width = field.style.size * 0.95, field.rect.width - 2 * _INSET
    while True:
        lines = len(simpleSplit(value, "Helvetica", size, width))
        room = field.rect.height / (size * 1.3) if field.element.tag == "box" else 0
        if lines <= max(1, room) or size <= _SMALLEST:
            return size, room >= 2 or lines > 1 or "\n" in value
        size = max(size * 0.95, _SMALLEST)
