"""This module finds a font for every letter, and measures text in it.

ReportLab would print a missing letter as nothing.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import chain

from generator.document.style import Style
from generator.document.theme import FALLBACK_ROLES, SYMBOL_FONTS, FontFile
from generator.document.tree import RenderError
from generator.text.remedies import Remedy
from generator.writers.pdf.inline.memo import SHORT_TEXT, Memo
from generator.writers.pdf.inline.shaping import Glyph, Typeface, has_small_caps, load_font, shaper, words_of

_NARROWEST_SPACE = 0.24  # In ems. Words in display type run together with a narrower space.
_MOST_TRACKING_FOR_LIGATURES = 0.015  # In ems.
_FIXED_PITCH = 1  # This is one of a font's flags.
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
_ODD_SPACES = re.compile("[\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\x85]")

TextExtent = tuple[float, int, int]  # The width of some words, and how many spaces and glyphs they have.


@cache
def _letters(file: FontFile) -> frozenset[str]:
    """Return every character that a font file can print."""
    glyphs = load_font(file).charToGlyph
    return frozenset(chr(code) for code, glyph in glyphs.items() if glyph) | {"\n", "\u00a0"}


class SizedFont:
    """One typeface at one size. Each word is shaped by itself, and measured only once."""

    def __init__(self, typeface: Typeface, size: float) -> None:
        self.typeface, self.size, self.tracking = typeface, size, typeface.tracking * size
        self.letters = _letters(typeface.file)
        self.cap_height = (load_font(typeface.file).capHeight or 700) / 1000
        self._shape = shaper(typeface.file, typeface.features).shape
        self._shares, self._letter_widths = Memo(self._share), Memo(self._measure)
        self._word_widths = Memo[str, float](lambda word: sum(self._letter_widths[word]))
        self._glyph_counts = Memo[str, int](lambda word: len(self._shape(word)))
        self._short_widths, self._short_extents = Memo(self._widths), Memo(self._extent)
        space = self._shape(" ")[0][2] / 1000 * size
        self.gap = max(0, _NARROWEST_SPACE * size - space)
        self.space = space + self.gap + self.tracking
        self.hyphen = self.width("-")
        self.spacing = f"0 Tc {self.gap:.3f} Tw"

    def __reduce__(self) -> tuple[object, ...]:
        return _sized, (self.typeface, self.size)

    def at(self, size: float) -> "SizedFont":
        """Return the same typeface at another size."""
        return _sized(self.typeface, size)

    def widths(self, text: str) -> list[float]:
        """Return the width of each letter, with its kern. The letters of a ligature share its width."""
        return self._short_widths[text] if len(text) < SHORT_TEXT else self._widths(text)

    def width(self, text: str) -> float:
        return self.extent(text)[0]

    def extent(self, text: str) -> TextExtent:
        """Return the width of some text, its number of spaces and its number of glyphs."""
        return self._short_extents[text] if len(text) < SHORT_TEXT else self._extent(text)

    def _extent(self, text: str) -> TextExtent:
        words = words_of(text)
        spaces = len(words) - 1
        width = sum(map(self._word_widths.__getitem__, words)) - self.space
        return width, spaces, spaces + sum(map(self._glyph_counts.__getitem__, words))

    def _widths(self, text: str) -> list[float]:
        widths: list[float] = []
        known = self._letter_widths
        for word in words_of(text):
            widths += known[word]
        widths.pop()
        return widths

    def _measure(self, word: str) -> list[float]:
        """Return the width of each letter of a word, followed by the width of a space."""
        if "\n" in word:
            widths = [width for part in word.split("\n") for width in (*self._letter_widths[part][:-1], 0)]
            return [*widths[:-1], self.space]
        return [*chain.from_iterable(map(self._shares.__getitem__, self._shape(word))), self.space]

    def _share(self, glyph: Glyph) -> list[float]:
        """Return a glyph's width, divided equally among the letters that it stands for."""
        letters, _, width, kern, _, _ = glyph
        # An accent takes no room.
        advance = (width + kern) * self.size / 1000 + self.tracking if width else 0
        return [advance / len(letters)] * len(letters)


@lru_cache(maxsize=1024)
def _sized(typeface: Typeface, size: float) -> SizedFont:
    return SizedFont(typeface, size)


@lru_cache(maxsize=4096)
def font_of(style: Style) -> SizedFont:
    """Return the font that a style asks for."""
    return next(_candidates(style))


def _candidates(style: Style) -> Iterator[SizedFont]:
    """Yield the fonts to try for a letter: the style's own, the theme's fallbacks, and then the campaign's."""
    yield from _in_roles((style.font, *FALLBACK_ROLES), style)
    for file in style.theme.fallbacks:
        yield _in_style(file, style)


def _in_roles(roles: tuple[str, ...], style: Style) -> Iterator[SizedFont]:
    for role in roles:
        family = style.theme.fonts[role]
        face = next(face for face in _FACES[style.bold, style.italic] if face in family)
        yield _in_style(family[face], style)


def _in_style(file: FontFile, style: Style) -> SizedFont:
    """Return a font file at the style's size, with the OpenType features and the tracking that it asks for."""
    apart = abs(style.tracking) > _MOST_TRACKING_FOR_LIGATURES or load_font(file).flags & _FIXED_PITCH
    features = {
        "-liga -clig": apart or style.small_caps,
        "smcp": style.small_caps,
        "c2sc": style.small_caps and style.caps,
        "onum": style.old_style,
        "tnum": style.tabular,
    }
    chosen = " ".join(tags for tags, wanted in features.items() if wanted)
    return _sized(Typeface(file, chosen, round(style.tracking, 3)), style.size)


def runs(text: str, style: Style) -> list[tuple[str, SizedFont]]:
    """Return the text as it will print, cut into runs that each have one font.

    A word keeps to one font if any font has all its letters. Raise RenderError for a letter that cannot be
    printed.
    """
    return _short_runs(text, style) if len(text) < SHORT_TEXT else _runs(text, style)


def _runs(text: str, style: Style) -> list[tuple[str, SizedFont]]:
    usual = font_of(style)
    needs_capitals = not has_small_caps(usual.typeface.file) if style.small_caps else style.caps
    if needs_capitals:
        text = unicodedata.normalize("NFC", text.upper())
    if not text.isascii():
        for script, fault in _UNPRINTABLE_SCRIPTS.items():
            if letter := script.search(text):
                hint = "write it in Latin letters, or put it in a picture"
                raise RenderError(f"“{letter[0]}” {fault}", hint)
        text = _ODD_SPACES.sub("\u00a0", _UNSEEN.sub("", text))
    if usual.letters.issuperset(text):
        return [(text, usual)]
    return [run for word in re.findall(r"\S+\s*|\s+", text) for run in _borrowed(word, style)]


_short_runs = lru_cache(1 << 12)(_runs)


def _borrowed(word: str, style: Style) -> list[tuple[str, SizedFont]]:
    """Return a word in the first font that has all its letters, or else find a font for each letter."""
    for candidate in _candidates(style):
        if candidate.letters.issuperset(word):
            return [(word, candidate)]
    if len(word) > 1:
        return [run for letter in word for run in _borrowed(letter, style)]
    for candidate in _in_roles(SYMBOL_FONTS, style):  # These come last, as they have Latin letters too.
        if word in candidate.letters:
            return [(word, candidate)]
    name = unicodedata.name(word, "unnamed").lower()
    hint = Remedy(
        "put a .ttf font that has it in the campaign, and name it under `fonts:` in campaign.yaml",
        "add a font that has it, under Tools and then Fonts",
    )
    raise RenderError(f"no font has “{word}” (U+{ord(word):04X}, {name})", hint)
