"""This module encodes words as the operators that show their glyphs.

Any process can do so, since ASCII keeps its own codes. Other glyphs are only described, between two `_MARK`s,
and the file gives them codes in the order that it meets them.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import chain
from typing import Any

from reportlab.lib.rl_accel import escapePDF

from generator.document.press import HOME, Press
from generator.writers.pdf.draw.operations import Encoded, Letters, Op, Words
from generator.writers.pdf.file.subsets import Subsets, font_name, keeps_its_code
from generator.writers.pdf.inline.fonts import SizedFont
from generator.writers.pdf.inline.memo import SHORT_TEXT, Memo
from generator.writers.pdf.inline.shaping import Glyph, Typeface, shaper, words_of

_MARK = "\0"
_LONGEST_STEP = 80  # In thousandths of an em. pypdf reads a longer step as a space, even a step back.


def _step(right: int) -> str:
    """Return the code that ends a string of glyphs, moves `right` along the line, and begins the next string."""
    if not right:
        return ""
    whole, part = divmod(abs(right), _LONGEST_STEP)
    steps = [_LONGEST_STEP] * whole + ([part] if part else [])
    return f"){' '.join(str(-step if right > 0 else step) for step in steps)}("


def _opening(font: str, subset: int, size: str) -> str:
    return f"{font}{subset} {size} Tf [("


class _SizedEncoder:
    """The encoder of one font. Its `word` returns a word's part of a `TJ` string, and remembers it."""

    def __init__(self, font: SizedFont) -> None:
        typeface, size = font.typeface, font.size
        self.typeface, self.size, self.font = typeface, size, font_name(typeface)
        self.opening = _opening(self.font, 0, f"{size:.2f}")
        shape, glyph = shaper(typeface.file, typeface.features).shape, Memo(self._glyph).__getitem__
        self.word = Memo[str, str](lambda word: "".join(map(glyph, shape(word)))).__getitem__

    def _glyph(self, glyph: Glyph) -> str:
        letters, number, width, kern, right, up = glyph
        if not width:  # An accent stays over its letter.
            right -= round(self.typeface.tracking * 1000)
        if keeps_its_code(self.typeface.file, glyph):
            shown = escapePDF(letters.encode())
        else:
            shown = f"{_MARK}{self.font} {self.size:.2f} {number} {width} {letters}{_MARK}"
        if up:
            shown = f")]TJ {up * self.size / 1000:.2f} Ts [({shown})]TJ 0 Ts [("
        return f"{_step(right)}{shown}{_step(kern - right)}"


_sized = lru_cache(maxsize=1024)(_SizedEncoder)


def _shown(run: Words) -> str:
    """Return the operators that show one run of text."""
    font, text = run
    encoder = _sized(font)
    return f"{encoder.opening}{' '.join(map(encoder.word, words_of(text)))})]TJ ET"


_short_runs = Memo(_shown)


def encoded(ops: Iterable[Op]) -> list[Op]:
    """Return the operations with each stretch of words and drawing joined into one.

    If there are any words, a `Letters` operation comes first.
    """
    joined: list[Op] = []
    code: list[str] = []
    has_words = False
    texts = defaultdict[SizedFont, list[str]](list)
    op: Any
    for op in chain(ops, [None]):
        if type(op) is str:
            code.append(op)
        elif type(op) is tuple:
            font, text = op
            code.append(_short_runs[op] if len(text) < SHORT_TEXT else _shown(op))
            texts[font].append(text)
            has_words = True
        else:
            if code:
                stretch = "\n".join(code)
                joined.append(stretch.encode() if has_words else stretch)
                code, has_words = [], False
            if op is not None:
                joined.append(op)
    if texts:
        joined.insert(0, Letters({font: "".join(runs) for font, runs in texts.items()}))
    return joined


def encoded_for(press: Press, ops: list[Op]) -> list[Op]:
    """Encode the operations ahead of the file, unless a print shop's inks must be put into them first."""
    return encoded(ops) if press == HOME else ops


class EmbeddedFonts:
    """The fonts of one file, with the glyphs that it uses of each."""

    def __init__(self, pdf: Any) -> None:
        self._pdf, self._by_name = pdf, dict[str, Subsets]()
        self._by_typeface, self._glyphs = Memo(self._subsets), Memo(self._glyph)

    def embed(self, letters: Letters) -> None:
        """Note that the file must hold these letters."""
        for font, text in letters.by_font.items():
            self._by_typeface[font.typeface].letters.update(text)

    def finished(self, words: Encoded) -> str:
        """Return the text operators with each glyph's placeholder replaced by its code in this file's fonts."""
        parts = words.decode().split(_MARK)
        parts[1::2] = map(self._glyphs.__getitem__, parts[1::2])
        return "".join(parts)

    def _subsets(self, typeface: Typeface) -> Subsets:
        if (name := font_name(typeface)) not in self._by_name:
            self._by_name[name] = Subsets(self._pdf, typeface)
        return self._by_name[name]

    def _glyph(self, description: str) -> str:
        """Return the code for one glyph's placeholder, with a change of font subset around it if it needs one."""
        font, size, number, width, letters = description.split(" ", 4)
        subset, code = self._by_name[font].place(letters, int(number), int(width))
        shown: str = escapePDF(bytes([code]))
        return (
            f")]TJ {_opening(font, subset, size)}{shown})]TJ {_opening(font, 0, size)}" if subset else shown
        )
