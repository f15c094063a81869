"""Finding a font for every letter. ReportLab would print a missing one as nothing."""

import re
import struct
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from zlib import crc32

from reportlab.pdfbase.ttfonts import TTFError, TTFont

from generator.document.style import Style
from generator.document.theme import FontFile
from generator.document.tree import Misprint

_NARROWEST_SPACE = 0.24  # of the size; unkerned display type runs together below it
_FALLBACK_ROLES = ("sans", "text")
_FACES = {
    (False, False): ("regular",),
    (False, True): ("italic", "regular"),
    (True, False): ("bold", "regular"),
    (True, True): ("bold_italic", "bold", "italic", "regular"),
}
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
_UNSEEN = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff]")
_ODD_SPACES = re.compile("[\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\x85]")


@cache
def font(file: FontFile) -> TTFont:
    try:
        loaded = TTFont(file, str(file.path), shapable=False)
    except (TTFError, struct.error, KeyError, IndexError, ValueError) as error:
        name = file.path.name
        hint = "use a TrueType (.ttf) font; most .otf files and all .woff files cannot be embedded"
        raise Misprint(f"the font “{name}” cannot be used ({error})", hint, name) from None
    # Two files may call themselves by one name, which a PDF cannot hold twice.
    loaded.face.name += b"-%08x" % crc32(file.encode())
    return loaded


@cache
def _letters(file: FontFile) -> frozenset[str]:
    glyphs = font(file).face.charToGlyph
    return frozenset(chr(code) for code, glyph in glyphs.items() if glyph) | {"\n", "\u00a0"}


class Type(dict[str, float]):
    """One font at one size, which maps each letter to its width."""

    def __init__(self, file: FontFile, size: float, tracking: float) -> None:
        super().__init__({"\n": 0.0})
        self.file, self.size, self.tracking = file, size, tracking * size
        self.letters = _letters(file)
        self.gap = max(0, _NARROWEST_SPACE * size - font(file).stringWidth(" ", size))
        self[" "] = self["\u00a0"] = self[" "] + self.gap
        self.spacing = f"{self.tracking:.2f} Tc {self.gap:.3f} Tw"

    def __missing__(self, letter: str) -> float:
        width = font(self.file).stringWidth(letter, self.size)
        return self.setdefault(letter, width + self.tracking)

    def width(self, text: str) -> float:
        return sum(map(self.__getitem__, text))


_type = lru_cache(maxsize=1024)(Type)


@lru_cache(maxsize=4096)
def type_of(style: Style) -> Type:
    return next(_candidates(style))


def _candidates(style: Style) -> Iterator[Type]:
    for role in (style.font, *_FALLBACK_ROLES):
        family = style.theme.fonts[role]
        face = next(face for face in _FACES[style.bold, style.italic] if face in family)
        yield _type(family[face], style.size, style.tracking)
    for file in style.theme.fallbacks:
        yield _type(file, style.size, style.tracking)


def runs(text: str, style: Style) -> list[tuple[str, Type]]:
    """The text as it prints, cut where its font changes. A word keeps to one font if any has all of it."""
    if style.caps:
        text = unicodedata.normalize("NFC", text.upper())
    usual = type_of(style)
    if not text.isascii():
        if letter := _RIGHT_TO_LEFT.search(text):
            message = f"“{letter[0]}” is written right to left, which cannot be printed in order"
            raise Misprint(message, "write it in Latin letters, or put it in a picture", letter[0])
        text = _ODD_SPACES.sub("\u00a0", _UNSEEN.sub("", text))
    if usual.letters.issuperset(text):
        return [(text, usual)]
    return [run for word in re.findall(r"\S+\s*|\s+", text) for run in _borrowed(word, style)]


def _borrowed(word: str, style: Style) -> list[tuple[str, Type]]:
    for candidate in _candidates(style):
        if candidate.letters.issuperset(word):
            return [(word, candidate)]
    if len(word) > 1:
        return [run for letter in word for run in _borrowed(letter, style)]
    name = unicodedata.name(word, "unnamed").lower()
    hint = "put a .ttf font that has it in the campaign, and name it under `fonts:` in campaign.yaml"
    raise Misprint(f"no font has “{word}” (U+{ord(word):04X}, {name})", hint, word)
