"""The picture that marks the gap where an imported document names one that did not come with it."""

from functools import cache
from io import BytesIO
from pathlib import Path

from generator.bundled import BUNDLED

_SIGNATURE = "A gap for a missing picture"  # stored near the start of the PNG, by which a gap is recognised
_SIZE = (1500, 220)  # pixels
_DASH = 24  # pixels


@cache
def gap_picture() -> bytes:
    """Return a PNG of a dashed frame. It names no file, since it may print on a handout."""
    from PIL import Image, ImageDraw, ImageFont
    from PIL.PngImagePlugin import PngInfo

    (width, height), picture = _SIZE, Image.new("L", _SIZE, "white")
    pen = ImageDraw.Draw(picture)
    for x in range(0, width, 2 * _DASH):
        pen.rectangle((x, 0, x + _DASH, 3), "gray")
        pen.rectangle((x, height - 4, x + _DASH, height), "gray")
    for y in range(0, height, 2 * _DASH):
        pen.rectangle((0, y, 3, y + _DASH), "gray")
        pen.rectangle((width - 4, y, width, y + _DASH), "gray")
    font = ImageFont.truetype(BUNDLED / "templates/fonts/literata/Literata_400Regular_Italic.ttf", 44)
    pen.text((width / 2, height / 2), "A picture is missing here", "dimgray", font, anchor="mm")
    about = PngInfo()
    about.add_text("Comment", _SIGNATURE)
    picture.save(saved := BytesIO(), "png", pnginfo=about, dpi=(300, 300))
    return saved.getvalue()


def is_gap(picture: bytes) -> bool:
    """Say whether these bytes, or the start of them, are those of a gap and not of a real picture."""
    return _SIGNATURE.encode() in picture[:200]


def holds_picture(path: Path) -> bool:
    """Say whether there is a file at this path, and one that is more than a gap."""
    if not path.is_file():
        return False
    with path.open("rb") as stream:
        return not is_gap(stream.read(200))
