"""This module embeds the glyphs that a document uses.

They go in subsets with one byte to a glyph, because only then can the `Tw` operator widen spaces to justify a
line.
"""

from copy import copy
from typing import Any
from zlib import crc32

from reportlab.pdfbase.pdfdoc import PDFArray, PDFStream, PDFTrueTypeFont, PDFZCompress

from generator.document.theme import FontFile
from generator.writers.pdf.inline.shaping import Glyph, Typeface, load_font, shaper

_ASCII = frozenset(map(chr, range(33, 127)))
_SPARE_CODES = (*range(128, 256), *range(1, 32))  # ASCII keeps its own codes in the first subset.
_ALL_CODES = (*range(33, 127), *_SPARE_CODES)
_MOST_IN_A_BLOCK = 100  # A character map may have so many entries in one block.
_CMAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange
<00> <FF>
endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end
"""

_Entry = tuple[str, int, int]  # The letters that a glyph is copied as, its number, and its width.


def font_name(typeface: Typeface) -> str:
    """Return a typeface's name in a PDF, to which a subset's number is added.

    It is the same in every process.
    """
    return f"/F{crc32(f'{typeface.file} {typeface.tracking:.3f}'.encode()):x}+"


def keeps_its_code(file: FontFile, glyph: Glyph) -> bool:
    """Return whether a glyph is the font's own for a letter of ASCII, and so is written as that letter."""
    letters, number, width = glyph[:3]
    return letters in _ASCII and bool(width) and load_font(file).charToGlyph.get(ord(letters)) == number


class Subsets:
    """The embedded subsets of one font at one tracking.

    The tracking is made part of each glyph's width, since PDF readers copy letters that stand apart as
    separate words.
    """

    def __init__(self, pdf: Any, typeface: Typeface) -> None:
        self.file, self.tracking, self.name = (
            typeface.file,
            round(typeface.tracking * 1000),
            font_name(typeface),
        )
        self.letters: set[str] = set()  # Every letter that it prints.
        pdf.delayedFonts.append(self)
        self._space = self._own_entry(" ")
        self._subsets = [{32: self._space}]
        self._spare = list(reversed(_SPARE_CODES))
        self._places: dict[_Entry, tuple[int, int]] = {}

    def place(self, letters: str, number: int, width: int) -> tuple[int, int]:
        """Return the subset and the code of a glyph that has no code of its own. Give it one the first time."""
        if (entry := self._entry(letters, number, width)) not in self._places:
            if not self._spare:
                self._subsets.append({32: self._space})
                self._spare = list(reversed(_ALL_CODES))
            self._places[entry] = _, code = len(self._subsets) - 1, self._spare.pop()
            self._subsets[-1][code] = entry
        return self._places[entry]

    def _entry(self, letters: str, number: int, width: int) -> _Entry:
        return letters, number, max(width + self.tracking, 1) if width else 0

    def _own_entry(self, letter: str) -> _Entry:
        return self._entry(*shaper(self.file, "").plain(letter)[0][:3])

    def addObjects(self, pdf: Any) -> None:
        """Add the subsets to the file. ReportLab calls this as it saves."""
        self._subsets[0] |= {ord(letter): self._own_entry(letter) for letter in sorted(self.letters & _ASCII)}
        for subset, entries in enumerate(self._subsets):
            name, codes = f"{self.name[1:]}{subset}", range(max(entries) + 1)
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
    """Return six capitals that tell this subset from any other, even when a shop joins two files."""
    digest = crc32(f"{name}{entries}".encode())
    return "".join(chr(65 + digest // 26**place % 26) for place in range(6))


def _to_unicode(entries: dict[int, _Entry]) -> str:
    """Return the character map that tells a PDF reader which letters each code stands for."""
    pairs = [f"<{code:02X}> <{entries[code][0].encode('utf-16-be').hex()}>" for code in sorted(entries)]
    blocks = (pairs[start : start + _MOST_IN_A_BLOCK] for start in range(0, len(pairs), _MOST_IN_A_BLOCK))
    return _CMAP.format(
        "\n".join("\n".join([f"{len(block)} beginbfchar", *block, "endbfchar"]) for block in blocks)
    )
