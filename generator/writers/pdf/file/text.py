"""Encoding words as the operators that show their glyphs."""

from functools import cache
from typing import Any

from reportlab.lib.rl_accel import escapePDF

from generator.writers.pdf.draw.operations import Words
from generator.writers.pdf.file.subsets import Subsets
from generator.writers.pdf.inline.memo import SHORT_TEXT, Memo
from generator.writers.pdf.inline.shaping import Glyph, Typeface, shaper, words_of

_LONGEST_STEP = 80  # thousandths of an em. pypdf reads a longer one as a space, even a step back.


def _step(right: int) -> str:
    """Leaves a string of glyphs to move along the line, and enters the next."""
    if not right:
        return ""
    whole, part = divmod(abs(right), _LONGEST_STEP)
    steps = [_LONGEST_STEP] * whole + [part] * bool(part)
    return f"){' '.join(str(-step if right > 0 else step) for step in steps)}("


class _SizedEncoder:
    """Gives the parts of a `TJ` string, for one typeface at one size."""

    def __init__(self, subsets: Subsets, typeface: Typeface, size: float) -> None:
        self.subsets, self.size = subsets, size
        self.opening = self._font(0)
        shape, glyph = shaper(typeface.file, typeface.features).shape, Memo(self._glyph).__getitem__
        self.word = Memo[str, str](lambda word: "".join(map(glyph, shape(word)))).__getitem__

    def _font(self, subset: int) -> str:
        return f"{self.subsets.name(subset)} {self.size:.2f} Tf [("

    def _glyph(self, glyph: Glyph) -> str:
        _, _, width, kern, right, up = glyph
        subset, code = self.subsets.place(glyph)
        if not width:  # an accent stays over its letter
            right -= self.subsets.tracking
        shown = escapePDF(bytes([code]))
        if up:
            shown = f")]TJ {up * self.size / 1000:.2f} Ts [({shown})]TJ 0 Ts [("
        if subset:
            shown = f")]TJ {self._font(subset)}{shown})]TJ {self.opening}"
        return f"{_step(right)}{shown}{_step(kern - right)}"


class TextEncoder(dict[Words, str]):
    """Maps runs of words to the operators that show them."""

    def __init__(self, pdf: Any) -> None:
        subsets = cache(lambda file, tracking: Subsets(pdf, file, tracking))
        self._sized = cache(lambda face, size: _SizedEncoder(subsets(face.file, face.tracking), face, size))

    def __missing__(self, run: Words) -> str:
        typeface, size, text = run
        encoder = self._sized(typeface, size)
        code = f"{encoder.opening}{' '.join(map(encoder.word, words_of(text)))})]TJ ET"
        if len(text) < SHORT_TEXT:
            self[run] = code
        return code
