"""This module turns a document's pictures into the form that its file needs."""

import zlib
from functools import cache, lru_cache
from io import BytesIO
from typing import Any, NamedTuple

from PIL import Image, ImageFilter
from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFStream

from generator.document.press import Press
from generator.document.properties import INCH
from generator.pictures import Bitmap
from generator.writers.pdf.file.inks import separated

_COLOUR_SPACES = {"L": "/DeviceGray", "RGB": "/DeviceRGB", "CMYK": "/DeviceCMYK"}


class Pixels(NamedTuple):
    """A picture, compressed as a PDF holds it.

    ReportLab would decode even a JPEG, and do so again for every file.
    """

    size: tuple[int, int]
    mode: str
    filter: str
    data: bytes
    opacity: "Pixels | None" = None

    def stream(self, pdf: Any) -> PDFStream:
        entries = {"Type": "/XObject", "Subtype": "/Image", "Width": self.size[0], "Height": self.size[1]}
        entries |= {"BitsPerComponent": 8, "ColorSpace": _COLOUR_SPACES[self.mode], "Filter": self.filter}
        if self.opacity:
            entries["SMask"] = pdf.Reference(self.opacity.stream(pdf))
        return PDFStream(PDFDictionary(entries), self.data)


def pixels_across(bitmap: Bitmap, points: float, press: Press) -> int:
    """Return how many pixels wide the file should hold a picture that is printed `points` wide."""
    return max(1, min(bitmap.width, int(points / INCH * press.most_ppi))) if press.most_ppi else bitmap.width


@lru_cache(maxsize=16)
def embeddable(bitmap: Bitmap, across: int, press: Press, grey: bool) -> Pixels:
    """Return a picture's pixels, at most `across` wide, in the colours that the press needs."""
    image: Image.Image = Image.open(BytesIO(bitmap.data))
    whole = image
    if press.opaque and image.mode == "RGBA":
        image = Image.new("RGB", whole.size, "white")
        image.paste(whole, mask=whole)
    if grey or press.black_only:
        image = image.convert("LA" if image.mode == "RGBA" else "L")
    if across < image.width:
        image = image.resize((across, max(1, image.height * across // image.width)))
    if press.cmyk:  # It is never saved as a JPEG, whose errors would pass the limit of ink.
        return _lossless(_in_cmyk(image, press.most_ink))
    if bitmap.format != "jpeg":
        return _lossless(image)
    if image is whole:
        return Pixels(image.size, image.mode, "/DCTDecode", bitmap.data)
    image.save(file := BytesIO(), "jpeg", quality=90)
    return Pixels(image.size, image.mode, "/DCTDecode", file.getvalue())


def _lossless(image: Image.Image) -> Pixels:
    if image.mode.endswith("A"):
        return _lossless(image.convert(image.mode[:-1]))._replace(opacity=_lossless(image.getchannel("A")))
    return Pixels(image.size, image.mode, "/FlateDecode", zlib.compress(image.tobytes()))


def _in_cmyk(image: Image.Image, most_ink: float) -> Image.Image:
    if image.mode == "L":
        none = Image.new("L", image.size)
        black = image.point(
            [round(255 * separated((level / 255,) * 3, most_ink, False)[3]) for level in range(256)]
        )
        return Image.merge("CMYK", (none, none, none, black))
    return image.convert("RGB").filter(_separations(most_ink))


@cache
def _separations(most_ink: float) -> ImageFilter.Color3DLUT:
    return ImageFilter.Color3DLUT.generate(
        25,
        lambda red, green, blue: separated((red, green, blue), most_ink, True),
        channels=4,
        target_mode="CMYK",
    )
