"""A document's pictures, in the form that its file needs."""

from functools import cache
from io import BytesIO

from PIL import Image, ImageFilter
from reportlab.lib.utils import ImageReader

from generator.document.press import Press
from generator.document.properties import INCH
from generator.pictures import Bitmap
from generator.writers.pdf.file.inks import separated


def pixels_across(bitmap: Bitmap, points: float, press: Press) -> int:
    """How many the file holds of a picture that is printed so wide."""
    return max(1, min(bitmap.width, int(points / INCH * press.most_ppi))) if press.most_ppi else bitmap.width


def embeddable(bitmap: Bitmap, across: int, press: Press, grey: bool) -> ImageReader:
    image: Image.Image = Image.open(BytesIO(bitmap.data))
    whole = image
    if press.opaque and image.mode == "RGBA":
        image = Image.new("RGB", whole.size, "white")
        image.paste(whole, mask=whole)
    if grey or press.black_only:
        image = image.convert("LA" if image.mode == "RGBA" else "L")
    if across < image.width:
        image = image.resize((across, max(1, image.height * across // image.width)))
    if press.cmyk:  # not as a JPEG, whose errors would pass the limit of ink
        return ImageReader(_in_cmyk(image, press.most_ink))
    if image is whole:
        return ImageReader(BytesIO(bitmap.data))
    file = BytesIO()
    image.save(file, bitmap.format, quality=90, compress_level=1)
    return ImageReader(BytesIO(file.getvalue()))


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
