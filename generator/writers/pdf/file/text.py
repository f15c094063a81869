"""Encoding words as the operators that show their glyphs.

Any process can do it, since ASCII keeps its own codes. Other glyphs are only described, between two `_MARK`s,
and the file gives them codes in the order that it meets them.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain
from typing import Any

from reportlab.lib.rl_accel import escapePDF

from generator.writers.pdf.draw.operations import Encoded, Op, Words
from generator.writers.pdf.file.subsets import Subsets, font_name, keeps_its_code
from generator.writers.pdf.inline.memo import SHORT_TEXT, Memo
from generator.writers.pdf.inline.shaping import Glyph, Typeface, shaper, words_of

_MARK = "\0"
_LONGEST_STEP = 80  # thousandths of an em. pypdf reads a longer one as a space, even a step back.


def _step(right: int) -> str:
    """Leaves a string of glyphs to move along the line, and enters the next."""
    if not right:
        return ""
    whole, part = divmod(abs(right), _LONGEST_STEP)
    steps = [_LONGEST_STEP] * whole + [part] * bool(part)
    return f"){' '.join(str(-step if right > 0 else step) for step in steps)}("


def _opening(font: str, subset: int, size: str) -> str:
    return f"{font}{subset} {size} Tf [("


class _SizedEncoder:
    """Gives the parts of a `TJ` string, for one typeface at one size."""

    def __init__(self, typeface: Typeface, size: float) -> None:
        self.typeface, self.size, self.font = typeface, size, font_name(typeface)
        self.opening = _opening(self.font, 0, f"{size:.2f}")
        shape, glyph = shaper(typeface.file, typeface.features).shape, Memo(self._glyph).__getitem__
        self.word = Memo[str, str](lambda word: "".join(map(glyph, shape(word)))).__getitem__

    def _glyph(self, glyph: Glyph) -> str:
        letters, number, width, kern, right, up = glyph
        if not width:  # an accent stays over its letter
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
    typeface, size, text = run
    encoder = _sized(typeface, size)
    return f"{encoder.opening}{' '.join(map(encoder.word, words_of(text)))})]TJ ET"


_short_runs = Memo(_shown)


def encoded(ops: Iterable[Op]) -> Iterator[Op]:
    """With each stretch of words and drawing as one operation, which is also far quicker to pickle."""
    code: list[str] = []
    texts: dict[Typeface, str] = {}
    op: Any
    for op in chain(ops, [None]):
        if type(op) is str:
            code.append(op)
        elif type(op) is tuple:
            typeface, _, text = op
            code.append(_short_runs[op] if len(text) < SHORT_TEXT else _shown(op))
            texts[typeface] = texts.get(typeface, "") + text
        else:
            if code:
                yield Encoded("\n".join(code), texts) if texts else "\n".join(code)
                code, texts = [], {}
            if op is not None:
                yield op


class EmbeddedFonts:
    """Those of one file."""

    def __init__(self, pdf: Any) -> None:
        self._pdf, self._by_name = pdf, dict[str, Subsets]()
        self._by_typeface, self._glyphs = Memo(self._subsets), Memo(self._glyph)

    def finished(self, words: Encoded) -> str:
        for typeface, text in words.texts.items():
            self._by_typeface[typeface].letters.update(text)
        parts = words.code.split(_MARK)
        parts[1::2] = map(self._glyphs.__getitem__, parts[1::2])
        return "".join(parts)

    def _subsets(self, typeface: Typeface) -> Subsets:
        if (name := font_name(typeface)) not in self._by_name:
            self._by_name[name] = Subsets(self._pdf, typeface)
        return self._by_name[name]

    def _glyph(self, description: str) -> str:
        font, size, number, width, letters = description.split(" ", 4)
        subset, code = self._by_name[font].place(letters, int(number), int(width))
        shown: str = escapePDF(bytes([code]))
        return (
            f")]TJ {_opening(font, subset, size)}{shown})]TJ {_opening(font, 0, size)}" if subset else shown
        )
