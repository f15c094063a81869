"""Remedies that name a command or an option in the terminal, and a control in the app."""

from typing import Self

from generator.text.phrases import listed

# The options of `hyootrd import` that take one of a few values, with the app's label for each value.
IMPORT_CHOICES = {
    "kind": {
        "heroes": "Heroes",
        "foes": "Foes",
        "encounters": "Scenes",
        "session": "A session",
        "chapter": "A chapter of the guide",
    },
    "keep": {"sheet": "The imported one", "file": "This campaign’s", "both": "Both, added up"},
    "notes": {"sheet": "On the player’s sheet", "secret": "In the GM’s secret"},
}


class Remedy(str):
    """A hint or a note in the terminal's words, which carries the app's words as `in_app`.

    An f-string keeps only the terminal's words. Use `within` to put a remedy in a longer sentence.
    """

    in_app: str

    def __new__(cls, in_terminal: str, in_app: str = "") -> Self:
        remedy = super().__new__(cls, in_terminal)
        remedy.in_app = in_app or in_terminal
        return remedy

    def within(self, before: str = "", after: str = "") -> "Remedy":
        """Return both wordings with the same text put before and after each."""
        return Remedy(f"{before}{self}{after}", f"{before}{self.in_app}{after}")


def choosing(option: str, *values: str) -> Remedy:
    """Return the advice to import again with one of these values, such as “add --keep sheet”."""
    options = listed([f"--{option} {value}" for value in values], "or")
    labels = listed([f"“{IMPORT_CHOICES[option][value]}”" for value in values], "or")
    return Remedy(f"add {options}", f"choose {labels}")


def naming(id: str) -> Remedy:
    """Return the advice to import again under an id, which may be a description such as “a new id”."""
    return Remedy(f"add --as {id}", f"fill in “Its id” with {id.removeprefix('with ')}")
