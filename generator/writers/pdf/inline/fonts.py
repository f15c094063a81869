"""Finding a font for every letter. ReportLab would print a missing one as nothing."""

import re
import struct
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from zlib import crc32

from reportlab.pdfbase.ttfonts import TTFError, TTFont

from generator.document.style import Style
from generator.document.theme import SYMBOL_FONTS, FontFile
from generator.document.tree import RenderError
from generator.problems import Refusal

_NARROWEST_SPACE = 0.24  # of the size; unkerned display type runs together below it
_FALLBACK_ROLES = ("sans", "text")
_FACES = {
    (False, False): ("regular",),
    (False, True): ("italic", "regular"),
    (True, False): ("bold", "regular"),
    (True, True): ("bold_italic", "bold", "italic", "regular"),
}
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
# The scripts of India, Tibet, Myanmar, Cambodia, Mongolia, Bali and Java, whose letters join or change places.
_JOINED = re.compile("[\u0900-\u0dff\u0f00-\u109f\u1780-\u18af\u1900-\u1c4f\ua800-\uaaff\uabc0-\uabff]")
_UNPRINTABLE_SCRIPTS = {
    _RIGHT_TO_LEFT: "is written right to left, which cannot be printed in order",
    _JOINED: "is of a script whose letters join or change places, so it would print misspelt",
}
# Marks with no shape of their own, and those that only colour or frame an emoji.
_UNSEEN = re.compile(
    "[\u00ad\u034f\u200b-\u200f\u202a-\u202e\u2060-\u206f\u20e3\ufe00-\ufe0f\ufeff\ufff9-\ufffc"
    "\U0001f3fb-\U0001f3ff\U000e0000-\U000e01ef]"
)
_LOOK_ALIKES = {"\u2010": "-", "\u2011": "-", "\u2012": "–", "\u2015": "—", "\u201b": "‘", "\u201f": "“"}
_ODD_SPACES = re.compile("[\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\x85]")


@cache
def load_font(file: FontFile) -> TTFont:
    try:
        loaded = TTFont(file, str(file.path), shapable=False)
    except (TTFError, struct.error, KeyError, IndexError, ValueError) as error:
        hint = "use a TrueType (.ttf) font; most .otf files and all .woff files cannot be embedded"
        message = f"the font “{file.path.name}” cannot be used ({error})"
        raise Refusal(file.place.problem(message, hint)) from None
    # Two files may call themselves by one name, which a PDF cannot hold twice.
    loaded.face.name += b"-%08x" % crc32(file.encode())
    glyphs, widths = loaded.face.charToGlyph, loaded.face.charWidths
    for rare, usual in _LOOK_ALIKES.items():
        if not glyphs.get(ord(rare)) and glyphs.get(ord(usual)):
            glyphs[ord(rare)], widths[ord(rare)] = glyphs[ord(usual)], widths[ord(usual)]
    return loaded


@cache
def _letters(file: FontFile) -> frozenset[str]:
    glyphs = load_font(file).face.charToGlyph
    return frozenset(chr(code) for code, glyph in glyphs.items() if glyph) | {"\n", "\u00a0"}


class SizedFont(dict[str, float]):
    """One font at one size, which maps each letter to its width."""

    def __init__(self, file: FontFile, size: float, tracking: float) -> None:
        super().__init__({"\n": 0.0})
        self.file, self.size, self.tracking = file, size, tracking * size
        self.letters = _letters(file)
        self.gap = max(0, _NARROWEST_SPACE * size - load_font(file).stringWidth(" ", size))
        self[" "] = self["\u00a0"] = self[" "] + self.gap
        self.spacing = f"{self.tracking:.2f} Tc {self.gap:.3f} Tw"

    def __missing__(self, letter: str) -> float:
        width = load_font(self.file).stringWidth(letter, self.size)
        return self.setdefault(letter, width + self.tracking)

    def width(self, text: str) -> float:
        return sum(map(self.__getitem__, text))


_sized = lru_cache(maxsize=1024)(SizedFont)


@lru_cache(maxsize=4096)
def font_of(style: Style) -> SizedFont:
    return next(_candidates(style))


def _candidates(style: Style) -> Iterator[SizedFont]:
    yield from _in_roles((style.font, *_FALLBACK_ROLES), style)
    for file in style.theme.fallbacks:
        yield _sized(file, style.size, style.tracking)


def _in_roles(roles: tuple[str, ...], style: Style) -> Iterator[SizedFont]:
    for role in roles:
        family = style.theme.fonts[role]
        face = next(face for face in _FACES[style.bold, style.italic] if face in family)
        yield _sized(family[face], style.size, style.tracking)


def runs(text: str, style: Style) -> list[tuple[str, SizedFont]]:
    """The text as it prints, cut where its font changes. A word keeps to one font if any has all of it."""
    if style.caps:
        text = unicodedata.normalize("NFC", text.upper())
    usual = font_of(style)
    if not text.isascii():
        for script, fault in _UNPRINTABLE_SCRIPTS.items():
            if letter := script.search(text):
                hint = "write it in Latin letters, or put it in a picture"
                raise RenderError(f"“{letter[0]}” {fault}", hint)
        text = _ODD_SPACES.sub("\u00a0", _UNSEEN.sub("", text))
    if usual.letters.issuperset(text):
        return [(text, usual)]
    return [run for word in re.findall(r"\S+\s*|\s+", text) for run in _borrowed(word, style)]


def _borrowed(word: str, style: Style) -> list[tuple[str, SizedFont]]:
    for candidate in _candidates(style):
        if candidate.letters.issuperset(word):
            return [(word, candidate)]
    if len(word) > 1:
        return [run for letter in word for run in _borrowed(letter, style)]
    for candidate in _in_roles(SYMBOL_FONTS, style):  # last, as they have Latin letters too
        if word in candidate.letters:
            return [(word, candidate)]
    name = unicodedata.name(word, "unnamed").lower()
    hint = "put a .ttf font that has it in the campaign, and name it under `fonts:` in campaign.yaml"
    raise RenderError(f"no font has “{word}” (U+{ord(word):04X}, {name})", hint)
