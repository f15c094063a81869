"""The GM's prose, parted into notes, maps and text to read aloud."""

from generator.model.item import Prose
from generator.model.parts import Part


def passages(text: Prose, *, aloud: bool) -> list[Part]:
    return [Part("notes", text)]
