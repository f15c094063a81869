"""Cropping and turning a picture as Word shows it.

Word keeps the whole picture in the file, and with it the part of the map that the players were not to see.
"""

from io import BytesIO
from math import log

from PIL import ExifTags, Image, ImageOps

from generator import limits
from generator.importing.word.drawings import Framing, Turn

_ON_ITS_SIDE = (5, 6, 7, 8)  # Exif's orientations that swap width and height


def framed(data: bytes, framing: Framing) -> bytes:
    """Return a picture's file with only what Word shows of it, the same way up."""
    if not any(framing.crop) and not framing.turns:
        return data
    with Image.open(BytesIO(data)) as original:
        if original.width * original.height > limits.PICTURE_PIXELS:
            return data  # it is refused later, in the same words as any other picture
        picture = ImageOps.exif_transpose(original) if _was_cropped_upright(original, framing) else original
        left, top, right, bottom = framing.crop
        width, height = picture.size
        x, y = min(round(left * width), width - 1), min(round(top * height), height - 1)
        picture = picture.crop(
            (x, y, max(round((1 - right) * width), x + 1), max(round((1 - bottom) * height), y + 1))
        )
        # Word stands a phone's photo upright by turning it, so Exif counts only if Word has not turned it.
        if not framing.turns:
            picture = ImageOps.exif_transpose(picture)
        for turn in framing.turns:
            picture = _turned(picture, turn)
        saved = BytesIO()
        picture.save(saved, original.format, quality=95, icc_profile=original.info.get("icc_profile"))
        return saved.getvalue()


def _was_cropped_upright(picture: Image.Image, framing: Framing) -> bool:
    """Return whether a photo that is stored on its side was stood upright before it was cropped.

    Word processors differ in this, and only the shape of the picture's frame shows which was done.
    """
    left, top, right, bottom = framing.crop
    across, down = 1 - left - right, 1 - top - bottom
    is_on_its_side = picture.getexif().get(ExifTags.Base.Orientation) in _ON_ITS_SIDE
    if not is_on_its_side or min(framing.shape, across, down) <= 0:
        return False
    shape_uncropped = framing.shape * down / across
    return log(shape_uncropped) * log(picture.width / picture.height) < 0  # one is tall and the other wide


def _turned(picture: Image.Image, turn: Turn) -> Image.Image:
    if turn.mirrored:
        picture = ImageOps.mirror(picture)
    if turn.upside_down:
        picture = ImageOps.flip(picture)
    if turn.degrees % 90:  # the corners that come into view are white, or clear if the picture is
        picture = picture.convert("RGBA" if picture.has_transparency_data else "RGB")
        corners = (255, 255, 255, 0)[: len(picture.mode)]
        return picture.rotate(-turn.degrees, Image.Resampling.BICUBIC, expand=True, fillcolor=corners)
    return picture.rotate(-turn.degrees, expand=True)
