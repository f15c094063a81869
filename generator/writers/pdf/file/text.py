"""Encoding words as the operators that show their glyphs."""

from functools import cache
from typing import Any

from reportlab.lib.rl_accel import escapePDF

from generator.writers.pdf.draw.operations import Words
from generator.writers.pdf.file.subsets import Subsets
from generator.writers.pdf.inline.shaping import Glyph, Typeface, shaper

_LONGEST_STEP = 80  # thousandths of an em. pypdf reads a longer one as a space, even a step back.


def _step(right: int) -> str:
    """Leaves a string of glyphs to move along the line, and enters the next."""
    if not right:
        return ""
    whole, part = divmod(abs(right), _LONGEST_STEP)
    steps = [_LONGEST_STEP] * whole + [part] * bool(part)
    return f"){' '.join(str(-step if right > 0 else step) for step in steps)}("


class _Glyphs(dict[Glyph, str]):
    """Maps each glyph of one typeface and size to its part of a `TJ` string."""

    def __init__(self, subsets: Subsets, size: float) -> None:
        self.subsets, self.size = subsets, size
        self.opening = self._font(0)

    def _font(self, subset: int) -> str:
        return f"{self.subsets.name(subset)} {self.size:.2f} Tf [("

    def __missing__(self, glyph: Glyph) -> str:
        _, _, width, kern, right, up = glyph
        subset, code = self.subsets.place(glyph)
        if not width:  # an accent stays over its letter
            right -= self.subsets.tracking
        shown = escapePDF(bytes([code]))
        if up:
            shown = f")]TJ {up * self.size / 1000:.2f} Ts [({shown})]TJ 0 Ts [("
        if subset:
            shown = f")]TJ {self._font(subset)}{shown})]TJ {self.opening}"
        return self.setdefault(glyph, f"{_step(right)}{shown}{_step(kern - right)}")


class _Words(dict[str, str]):
    """The same for whole words."""

    def __init__(self, glyphs: _Glyphs, typeface: Typeface) -> None:
        self.glyphs, self.shape = glyphs, shaper(typeface.file, typeface.features).shape

    def __missing__(self, word: str) -> str:
        return self.setdefault(word, "".join(map(self.glyphs.__getitem__, self.shape(word))))


class TextEncoder(dict[Words, str]):
    """Maps runs of words to the operators that show them."""

    def __init__(self, pdf: Any) -> None:
        subsets = cache(lambda file, tracking: Subsets(pdf, file, tracking))
        self._words = cache(lambda face, size: _Words(_Glyphs(subsets(face.file, face.tracking), size), face))

    def __missing__(self, run: Words) -> str:
        typeface, size, text = run
        words = self._words(typeface, size)
        shown = " ".join(map(words.__getitem__, text.replace("\u00a0", " ").split(" ")))
        code = f"{words.glyphs.opening}{shown})]TJ ET"
        if len(text) < 30:  # short texts come again; long ones would only fill the memory
            self[run] = code
        return code
