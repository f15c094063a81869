"""A document's pictures, in the form that its file needs."""

from io import BytesIO

from PIL import Image
from reportlab.lib.utils import ImageReader

from generator.pictures import Bitmap


def embeddable(bitmap: Bitmap, opaque: bool, grey: bool) -> ImageReader:
    """An opaque one is laid on white, for a shop that takes no transparency."""
    file = BytesIO(bitmap.data)
    if opaque and (image := Image.open(file)).mode == "RGBA":
        white, file = Image.new("RGB", image.size, "white"), BytesIO()
        white.paste(image, mask=image)
        white.save(file, "png", compress_level=1)
    if grey:
        image, file = Image.open(file), BytesIO()
        image.convert("LA" if image.mode == "RGBA" else "L").save(file, bitmap.format, quality=90)
    return ImageReader(BytesIO(file.getvalue()))
