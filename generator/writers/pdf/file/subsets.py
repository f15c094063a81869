"""Embedding the glyphs that a document uses, in subsets of one byte to a glyph so that `Tw` can justify."""

from copy import copy
from typing import Any
from zlib import crc32

from reportlab.pdfbase.pdfdoc import PDFArray, PDFStream, PDFTrueTypeFont, PDFZCompress

from generator.document.theme import FontFile
from generator.writers.pdf.inline.shaping import Glyph, load_font, shaper

_SPARE_CODES = (*range(128, 256), *range(1, 32))  # ASCII keeps its own in the first subset
_ALL_CODES = (*range(33, 127), *_SPARE_CODES)
_MOST_IN_A_BLOCK = 100  # of a character map
_CMAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange
<00> <FF>
endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end
"""

_Entry = tuple[str, int, int]  # the letters that a glyph copies as, its number, and its width


class Subsets:
    """Of one font at one tracking.

    The tracking is made part of each glyph's width, since readers copy letters that stand apart as words.
    """

    def __init__(self, pdf: Any, file: FontFile, tracking: float) -> None:
        self.file, self.tracking = file, round(tracking * 1000)
        self._name = f"F{len(pdf.delayedFonts) + 1}"
        pdf.delayedFonts.append(self)
        self._own_glyphs = load_font(file).charToGlyph
        self._space = self._entry(shaper(file, "").shape(" ")[0])
        self._subsets = [{32: self._space}]
        self._spare = list(reversed(_SPARE_CODES))
        self._places: dict[_Entry, tuple[int, int]] = {}

    def name(self, subset: int) -> str:
        return f"/{self._name}+{subset}"

    def place(self, glyph: Glyph) -> tuple[int, int]:
        """Its subset, and its code there."""
        letters, number, _ = entry = self._entry(glyph)
        if entry not in self._places:
            if len(letters) == 1 and " " < letters <= "~" and self._own_glyphs.get(ord(letters)) == number:
                subset, code = 0, ord(letters)
            else:
                if not self._spare:
                    self._subsets.append({32: self._space})
                    self._spare = list(reversed(_ALL_CODES))
                subset, code = len(self._subsets) - 1, self._spare.pop()
            self._places[entry] = subset, code
            self._subsets[subset][code] = entry
        return self._places[entry]

    def _entry(self, glyph: Glyph) -> _Entry:
        letters, number, width = glyph[:3]
        return letters, number, width and max(width + self.tracking, 1)

    def addObjects(self, pdf: Any) -> None:
        """ReportLab calls this as it saves."""
        for subset, entries in enumerate(self._subsets):
            name, codes = self.name(subset)[1:], range(max(entries) + 1)
            face: Any = copy(load_font(self.file))
            face.charToGlyph = {code: number for code, (_, number, _) in entries.items()}
            face.hmetrics = list(face.hmetrics)
            for _, number, width in entries.values():
                face.hmetrics[number] = round(width * face.unitsPerEm / 1000), face.hmetrics[number][1]
            font: Any = PDFTrueTypeFont()
            font.Name, font.BaseFont = name, f"{_subset_tag(name, entries)}+{face.name.decode('latin-1')}"
            font.FirstChar, font.LastChar = 0, codes[-1]
            font.Widths = PDFArray([entries[code][2] if code in entries else 0 for code in codes])
            font.ToUnicode = pdf.Reference(PDFStream(content=_to_unicode(entries), filters=[PDFZCompress]))
            font.FontDescriptor = face.addSubsetObjects(pdf, font.BaseFont, list(codes))
            pdf.Reference(font, name)
            pdf.idToObject["BasicFonts"].dict[name] = font


def _subset_tag(name: str, entries: dict[int, _Entry]) -> str:
    """Six capitals that tell subsets apart, even when a shop joins two files."""
    digest = crc32(f"{name}{entries}".encode())
    return "".join(chr(65 + digest // 26**place % 26) for place in range(6))


def _to_unicode(entries: dict[int, _Entry]) -> str:
    pairs = [f"<{code:02X}> <{entries[code][0].encode('utf-16-be').hex()}>" for code in sorted(entries)]
    blocks = (pairs[start : start + _MOST_IN_A_BLOCK] for start in range(0, len(pairs), _MOST_IN_A_BLOCK))
    return _CMAP.format(
        "\n".join("\n".join([f"{len(block)} beginbfchar", *block, "endbfchar"]) for block in blocks)
    )
