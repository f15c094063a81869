"""This module has HarfBuzz choose and place a word's glyphs, with kerning, ligatures and small capitals."""

import struct
from functools import cache
from typing import Any, NamedTuple

import uharfbuzz
from reportlab.pdfbase.ttfonts import TTFError, TTFontFace

from generator.document.theme import FontFile
from generator.writers.pdf.geometry import Point
from generator.writers.pdf.inline.memo import Memo

_LOOK_ALIKES = {"\u2010": "-", "\u2011": "-", "\u2012": "–", "\u2015": "—", "\u201b": "‘", "\u201f": "“"}
# An accent is then copied as a letter of its own.
_BY_LETTER = uharfbuzz.BufferClusterLevel.MONOTONE_CHARACTERS
# Readers take a wider gap, or a deeper overlap, for the end of a word.
_MOST_APART, _MOST_TUCKED = 80, -190

# The letters that it stands for, its number in the font, its own width, the kern after it, and how far it
# is moved right and up. Lengths are in thousandths of an em.
Glyph = tuple[str, int, int, int, int, int]


class Typeface(NamedTuple):
    """All that decides the look of a word except its size."""

    file: FontFile
    features: str  # OpenType's tags, with a minus before any that is turned off.
    tracking: float  # In ems.


@cache
def load_font(file: FontFile) -> TTFontFace:
    """Read a font file, once. Refuse one that cannot be embedded."""
    try:
        face = TTFontFace(str(file.path))
    except (TTFError, struct.error, KeyError, IndexError, ValueError) as error:
        hint = "use a TrueType (.ttf) font; most .otf files and all .woff files cannot be embedded"
        message = f"the font “{file.path.name}” cannot be used ({error})"
        raise file.place.refusal(message, hint) from None
    glyphs = face.charToGlyph
    for rare, usual in _LOOK_ALIKES.items():
        if not glyphs.get(ord(rare)) and glyphs.get(ord(usual)):
            glyphs[ord(rare)] = glyphs[ord(usual)]
    return face


def words_of(text: str) -> list[str]:
    """Split text at every space, breaking or not, into the words that are shaped one by one."""
    return text.replace("\u00a0", " ").split(" ")


class Shaper:
    """The shaper of one font with one set of features.

    Its `shape` returns a word's glyphs, and remembers them.
    """

    def __init__(self, file: FontFile, features: str) -> None:
        self._own_glyphs = load_font(file).charToGlyph
        self._font = _harfbuzz_font(file)
        self._features = {tag.lstrip("-"): tag[0] != "-" for tag in features.split()}
        self._glyphs = Memo(self._glyph)
        self.shape = Memo(self._shape).__getitem__

    def _shape(self, word: str) -> list[Glyph]:
        if not word:
            return []
        buffer = uharfbuzz.Buffer()
        buffer.cluster_level = _BY_LETTER
        buffer.add_str(word)
        buffer.direction, buffer.language = "ltr", "und"  # Otherwise it would follow the machine's locale.
        buffer.guess_segment_properties()
        uharfbuzz.shape(self._font, buffer, self._features)
        glyphs: list[Glyph] = []
        end, known = len(word), self._glyphs
        for info, position in zip(buffer.glyph_infos[::-1], buffer.glyph_positions[::-1], strict=True):
            number, start = info.codepoint, info.cluster
            if start == end:  # Several glyphs for one letter would not be copied as that letter.
                glyphs += self.plain(glyphs.pop()[0])
            elif number:
                glyphs.append(known[word[start:end], number, position.position])
            else:
                glyphs += self.plain(word[start:end])
            end = start
        return glyphs[::-1]

    def _glyph(self, placed: tuple[str, int, tuple[int, ...]]) -> Glyph:
        """Return the glyph for some letters, given the number and the position that HarfBuzz chose for them."""
        letters, number, (right, up, advance, _) = placed
        width = self._font.get_glyph_h_advance(number) if advance else 0
        return letters, number, width, max(_MOST_TUCKED, min(advance - width, _MOST_APART)), right, up

    def plain(self, letters: str) -> list[Glyph]:
        """Return each letter's own glyph without any shaping, from the last letter to the first."""
        numbers = [(letter, self._own_glyphs.get(ord(letter), 0)) for letter in reversed(letters)]
        return [
            (letter, number, self._font.get_glyph_h_advance(number), 0, 0, 0) for letter, number in numbers
        ]


shaper = cache(Shaper)


@cache
def _harfbuzz_font(file: FontFile) -> Any:
    font = uharfbuzz.Font(uharfbuzz.Face(load_font(file)._ttf_data))  # type: ignore[attr-defined]
    font.scale = 1000, 1000
    return font


class _Outline(list[str]):
    """A pen that takes a glyph's outline as HarfBuzz draws it, and keeps it as the operators of a PDF path."""

    def moveTo(self, point: Point) -> None:
        self._add("m", point)

    def lineTo(self, point: Point) -> None:
        self._add("l", point)

    def curveTo(self, *points: Point) -> None:
        self._add("c", *points)

    def qCurveTo(self, control: Point, end: Point) -> None:
        (x, y), ends = control, (self._last, end)
        self.curveTo(*(((2 * x + across) / 3, (2 * y + up) / 3) for across, up in ends), end)

    def closePath(self) -> None:
        self.append("h")

    def _add(self, operator: str, *points: Point) -> None:
        self._last = points[-1]
        self += *(f"{x:.1f} {y:.1f}" for x, y in points), operator


def outline(typeface: Typeface, word: str) -> str:
    """Return the PDF operators that fill the shape of a word, at a size of 1,000 points."""
    path = _Outline()
    for _, number, width, kern, right, up in shaper(typeface.file, typeface.features).shape(word):
        path.append(f"q 1 0 0 1 {right} {up} cm")
        _harfbuzz_font(typeface.file).draw_glyph_with_pen(number, path)
        path.append(f"f Q 1 0 0 1 {width + kern} 0 cm")
    return " ".join(path)


@cache
def has_small_caps(file: FontFile) -> bool:
    return shaper(file, "smcp").shape("a") != shaper(file, "").shape("a")
