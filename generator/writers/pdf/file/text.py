"""Encoding words in the fonts' embedded subsets."""

from collections import defaultdict
from typing import Any

from reportlab.lib.rl_accel import escapePDF
from reportlab.pdfbase import ttfonts

from generator.writers.pdf.draw.operations import Words
from generator.writers.pdf.inline.fonts import load_font

_reportlabs_cmap = ttfonts.makeToUnicodeCMap


def _cmap(fontname: str, subset: list[int]) -> str:
    """ReportLab's own writes five hex digits for an emoji, where a PDF needs UTF-16."""
    return _reportlabs_cmap(fontname, [int.from_bytes(chr(code).encode("utf-16-be")) for code in subset])


ttfonts.makeToUnicodeCMap = _cmap


class _Codes(dict[int, str]):
    """The codes that ReportLab has given to letters in a font's first subset. Asking it each time is slow."""

    def __init__(self) -> None:
        self.letters: set[str] = set()
        self.subset = ""  # its name in the file

    def learn(self, text: str, codes: bytes) -> None:
        self.letters.update(text)
        self.update((ord(letter), escapePDF(bytes([code]))) for letter, code in zip(text, codes, strict=True))


class TextEncoder(dict[Words, str]):
    """Maps words to the operators that show them."""

    def __init__(self, pdf: Any) -> None:
        self.pdf = pdf
        self._codes = defaultdict[str, _Codes](_Codes)

    def __missing__(self, words: Words) -> str:
        file, size, text = words
        codes = self._codes[file]
        if codes.subset and codes.letters.issuperset(text):
            code = f"{codes.subset} {size:.2f} Tf ({text.translate(codes)}) Tj ET"
        else:
            face = load_font(file)
            parts = face.splitString(text, self.pdf)
            shows = (
                f"{face.getSubsetInternalName(n, self.pdf)} {size:.2f} Tf ({escapePDF(part)}) Tj"
                for n, part in parts
            )
            code = " ".join([*shows, "ET"])
            if [subset for subset, _ in parts] == [0]:
                codes.learn(text, parts[0][1])
                codes.subset = face.getSubsetInternalName(0, self.pdf)
        if len(text) < 30:  # short texts come again; long ones would only fill the memory
            self[words] = code
        return code
