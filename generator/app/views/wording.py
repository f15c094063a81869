"""The app's words for keys, aids and values. A key that is not listed here gets its own name and description."""

import re

from generator.changes.forms.boxes import Box
from generator.text.remedies import Remedy

_KEYS = {
    "characters": ("Who is at the table", "Tick nobody, and every active hero is there."),
    "to": ("Who gets it", "Tick nobody, and everyone does."),
    "encounters": ("Scenes", "One to a line, in running order."),
    "handouts": ("Handouts", "One to a line."),
    "cast": ("Cast", "One to a line, besides those in its scenes."),
    "people": ("Who is here", "One of the cast to a line."),
    "exploits": ("Cover lines", "A hero to a line, then a colon and what they did."),
    "facts": ("Facts", "One to a line, such as “Height: six feet”."),
    "foes": ("Foes", ""),
    "id": ("From the cast", "Their name. The other boxes then change them for this scene."),
    "offset": ("Drift of the backs", "Print “Calibration”, under Table aids, to measure it."),
    "trim": ("Page size", "For the published editions."),
    "theme": ("Theme", "The look of every page."),
    "isbn": ("ISBN", ""),
}
_AIDS = {
    "gm": "Your pages",
    "players": "Players’ packets",
    "gm-screen": "GM’s screen",
    "epub": "EPUB",
    "kdp": "KDP",
    "drivethru": "DriveThru",
}
_ABOUT_FILES = re.compile(r"`|\.md|content/|written")


def label(box: Box) -> str:
    """Return the words that stand above a box of a form."""
    if (key := box.keys[-1]).isdecimal():  # one of a list
        noun = title(box.keys[-2].removesuffix("s"))
        if not box.inner:
            return f"{noun} {int(key) + 1}"
        return next((each.words for each in box.inner if each.words), f"Add a {noun.lower()}")
    return _KEYS[key][0] if key in _KEYS else title(key)


def hint(box: Box) -> str:
    """Return the help that stands under a box, without the sentences that are about editing files."""
    if (key := box.keys[-1]) in _KEYS:
        return _KEYS[key][1]
    sentences = re.split(r"(?<=\.) ", box.field.description or "")
    shape = {"lines": ["One to a line."], "pairs": ["One to a line, as “name: value”."]}.get(box.shape, [])
    return curled(" ".join([each for each in sentences if not _ABOUT_FILES.search(each)] + shape))


def for_the_app(words: str) -> str:
    """Return a hint or a note with the app's controls in place of the terminal's options."""
    return words.in_app if isinstance(words, Remedy) else words


def aid_name(name: str) -> str:
    """Return what the app calls an aid or an edition."""
    return _AIDS.get(name) or title(name)


def title(word: str) -> str:
    """Turn a key or a file's name, such as `cheat-sheet`, into words that start with a capital."""
    return word[:1].upper() + re.sub("[-_]", " ", word[1:])


def curled(words: str) -> str:
    """Return a description with curled apostrophes, and without Markdown's backticks."""
    return words.replace("`", "").replace("'", "’")
