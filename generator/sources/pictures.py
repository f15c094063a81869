"""Photographs and drawings, made fit for a page. Pillow is imported only when there is one."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

from generator import limits
from generator.problems import Place, Refusal
from generator.sources.report import quoted

if TYPE_CHECKING:
    from PIL.Image import Image

_FORMATS = ("JPEG", "PNG", "GIF", "BMP", "WEBP")
_QUALITY = 88


class Bitmap(NamedTuple):
    data: bytes
    width: int
    height: int
    format: Literal["jpeg", "png"]


def check_picture(root: Path, src: str, place: Place) -> None:
    """Refuses a file that is no picture, or is cut short, for far less than it costs to read it."""
    with _opened(root, src, place) as image:
        if image.format == "PNG":
            image.verify()
        else:
            image.draft(None, (1, 1))
            image.load()


def read_picture(root: Path, src: str, longest: int = 1800, place: Place | None = None) -> Bitmap:
    """Upright, at most `longest` pixels a side, and without metadata. `src` comes from `paths.resolve`."""
    from PIL import ImageOps

    with _opened(root, src, place or getattr(src, "place", None) or Place(src)) as image:
        lossy = image.format in ("JPEG", "MPO", "WEBP")
        scale = min(1, longest / max(image.size))
        image.draft(None, (max(1, int(image.width * scale)), max(1, int(image.height * scale))))
        ImageOps.exif_transpose(image, in_place=True)
        picture = _in_plain_colours(image)
        picture.thumbnail((longest, longest))
        picture = _in_srgb(picture, image.info.get("icc_profile"))
        picture.info = {}
        saved = BytesIO()
        format: Literal["jpeg", "png"] = "jpeg" if lossy and picture.mode != "RGBA" else "png"
        picture.save(saved, format, quality=_QUALITY, compress_level=3)
        return Bitmap(saved.getvalue(), picture.width, picture.height, format)


def _in_plain_colours(image: "Image") -> "Image":
    """Grey, RGB, or RGBA if any of it is see-through."""
    if image.mode.startswith("I"):
        return image.point(lambda level: level / 257).convert("L")  # 16 bits, which would clip to white
    if image.has_transparency_data:
        clear = image if image.mode == "RGBA" else image.convert("RGBA")
        return clear if clear.getchannel("A").getextrema() != (255, 255) else clear.convert("RGB")
    return image if image.mode in ("L", "RGB") else image.convert("L" if image.mode == "1" else "RGB")


def _in_srgb(image: "Image", profile: bytes | None) -> "Image":
    """A phone's wider colours would look dull once their profile is gone."""
    if profile and image.mode != "L":
        from PIL import ImageCms

        with suppress(ImageCms.PyCMSError):
            return ImageCms.profileToProfile(image, BytesIO(profile), ImageCms.createProfile("sRGB")) or image
    return image


@contextmanager
def _opened(root: Path, src: str, place: Place) -> Iterator["Image"]:
    from PIL import Image

    path = root / src
    most = f"{limits.PICTURE_PIXELS // 1_000_000} megapixels or {limits.PICTURE_BYTES // 1_000_000} MB"
    too_large = place.problem(f"{quoted(path.name)} is past the limit of {most}", "save a smaller copy")
    try:
        with warnings.catch_warnings(action="ignore"):
            if path.stat().st_size > limits.PICTURE_BYTES:
                raise Refusal(too_large)
            with Image.open(path, formats=_FORMATS) as image:
                if image.width * image.height > limits.PICTURE_PIXELS:
                    raise Refusal(too_large)
                yield image
    except Image.DecompressionBombError:
        raise Refusal(too_large) from None
    except Refusal:
        raise
    except Exception:  # Pillow's decoders raise many kinds on a damaged file
        message = f"{quoted(path.name)} is damaged, or is not a picture that can be read"
        raise Refusal(place.problem(message, "save it again as a JPEG or PNG")) from None
