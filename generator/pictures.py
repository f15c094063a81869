"""Reading photographs and drawings, and making them fit for a page. Pillow is imported only when needed."""

import struct
import warnings
from base64 import b64decode
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple
from urllib.parse import unquote_to_bytes

from generator import limits
from generator.problems import Place, Refusal
from generator.text.phrases import quoted

if TYPE_CHECKING:
    from PIL.Image import Image

SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp")
_FORMATS = ("JPEG", "PNG", "GIF", "BMP", "WEBP")
_QUALITY = 88
_ORIENTATION = 0x0112  # a tag of Exif
_DAMAGE = (OSError, SyntaxError, ValueError, EOFError, IndexError, struct.error)  # from Pillow's decoders


class Bitmap(NamedTuple):
    """A picture's file, with its size in pixels."""

    data: bytes
    width: int
    height: int
    format: Literal["jpeg", "png"]


def is_embedded(src: str) -> bool:
    """Return whether `src` is a `data:` address, which holds the picture itself and names no file."""
    return src[:5].lower() == "data:"


def check_picture(root: Path, src: str, place: Place) -> None:
    """Refuse a file that is no picture or is cut short. This costs far less than reading it."""
    with _decoding(root, src, place) as image:
        if image.format == "PNG":
            image.verify()
        else:
            image.draft(None, (1, 1))
            image.load()


def measure_picture(root: Path, src: str, longest: int) -> Bitmap:
    """Return the size that `read_picture` would give, in a bitmap that has no data."""
    with _decoding(root, src, Place("" if is_embedded(src) else src)) as image:
        image.draft(None, _fitted(image, longest))
        width, height = _fitted(image, longest)
        on_its_side = image.getexif().get(_ORIENTATION) in (5, 6, 7, 8)
    return Bitmap(b"", *((height, width) if on_its_side else (width, height)), "png")


def read_picture(root: Path, src: str, longest: int = 1800, place: Place | None = None) -> Bitmap:
    """Return the picture upright, at most `longest` pixels a side, and without its metadata."""
    from PIL import ImageOps

    place = place or getattr(src, "place", None) or Place("" if is_embedded(src) else src)
    with _decoding(root, src, place) as image:
        image.draft(None, _fitted(image, longest))
        image.load()
        ImageOps.exif_transpose(image, in_place=True)
    lossy = image.format in ("JPEG", "MPO", "WEBP")
    picture = _in_plain_colours(image).resize(_fitted(image, longest), reducing_gap=2)
    picture = _in_srgb(picture, image.info.get("icc_profile"))
    picture.info = {}
    saved = BytesIO()
    format: Literal["jpeg", "png"] = "jpeg" if lossy and picture.mode != "RGBA" else "png"
    picture.save(saved, format, quality=_QUALITY, compress_level=3)
    return Bitmap(saved.getvalue(), picture.width, picture.height, format)


def _fitted(image: "Image", longest: int) -> tuple[int, int]:
    """Return a picture's size once it is scaled down.

    Pillow's `thumbnail` would round a thin picture's height to nothing.
    """
    scale = min(1, longest / max(image.size))
    return max(1, round(image.width * scale)), max(1, round(image.height * scale))


def _in_plain_colours(image: "Image") -> "Image":
    """Convert a picture to grey or RGB, or to RGBA if any of it is see-through."""
    if image.mode.startswith("I"):
        return image.point(lambda level: level / 257).convert("L")  # 16 bits, which would clip to white
    if image.has_transparency_data:
        clear = image if image.mode == "RGBA" else image.convert("RGBA")
        return clear if clear.getchannel("A").getextrema() != (255, 255) else clear.convert("RGB")
    return image if image.mode in ("L", "RGB") else image.convert("L" if image.mode == "1" else "RGB")


def _in_srgb(image: "Image", profile: bytes | None) -> "Image":
    """Convert a picture from its colour profile to sRGB.

    A phone's wider colours would look dull once their profile is gone.
    """
    if profile and image.mode != "L":
        from PIL import ImageCms

        with suppress(ImageCms.PyCMSError):
            return ImageCms.profileToProfile(image, BytesIO(profile), ImageCms.createProfile("sRGB")) or image
    return image


@contextmanager
def _decoding(root: Path, src: str, place: Place) -> Iterator["Image"]:
    """Yield the opened picture, or refuse one that cannot be read.

    A decoder's error in the block counts as damage, so the block should hold only the decoding.
    """
    from PIL import Image, UnidentifiedImageError

    name = "this embedded picture" if is_embedded(src) else quoted(Path(src).name)
    most = f"{limits.PICTURE_PIXELS // 1_000_000} megapixels or {limits.PICTURE_BYTES // 1_000_000} MB"
    too_large = place.problem(f"{name} is past the limit of {most}", "save a smaller copy")
    try:
        data = _embedded(src) if is_embedded(src) else _file(root / src)
    except OSError as error:
        hint = "check that it is there and that you may open it"
        raise place.refusal(f"{name} cannot be read ({error.strerror})", hint) from None
    if len(data) > limits.PICTURE_BYTES:
        raise Refusal(too_large)
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(BytesIO(data), formats=_FORMATS)
            if image.width * image.height > limits.PICTURE_PIXELS:
                raise Image.DecompressionBombError
            yield image
    except Image.DecompressionBombError:
        raise Refusal(too_large) from None
    except UnidentifiedImageError:
        message = f"{name} is not a JPEG, PNG, WebP, GIF or BMP picture"
        raise place.refusal(message, "save it again as a JPEG or PNG") from None
    except _DAMAGE:
        raise place.refusal(f"{name} is damaged", "save it again as a JPEG or PNG") from None


def _file(path: Path) -> bytes:
    """Return a file's bytes, reading no more than one past the limit."""
    with path.open("rb") as stream:
        return stream.read(min(path.stat().st_size, limits.PICTURE_BYTES + 1))


def _embedded(address: str) -> bytes:
    """Return the bytes of a `data:` address, or no bytes if they are garbled."""
    kind, _, payload = address.partition(",")
    try:
        data = unquote_to_bytes(payload)
        return b64decode(data + b"==") if kind.lower().endswith(";base64") else data
    except ValueError:
        return b""
