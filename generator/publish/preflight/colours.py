"""The inks of a page: colour spaces, tints, the sum of the inks, and transparency."""

import re
from collections.abc import Iterator
from typing import Any

from PIL import Image, ImageMath
from pypdf import PageObject

from generator.publish.preflight.rejections import SET_BY_US, Fault
from generator.publish.shops import Shop
from generator.writers.pdf.file.inks import darkness

Levels = tuple[float, ...]  # one for grey, three for RGB, four for CMYK

_STRING = re.compile(rb"\((?:\\.|[^\\)])*+\)", re.DOTALL)
_CHANNELS = {b"g": 1, b"G": 1, b"rg": 3, b"RG": 3, b"k": 4, b"K": 4}
_OPERATORS = {*_CHANNELS, b"q", b"Q", b"Tj", b"TJ"}


def check_colours(page: PageObject, shop: Shop, black_only: bool) -> Iterator[Fault]:
    """Yield the faults in a page's colours, tints, ink and transparency."""
    contents = page.get_contents()
    drawing = contents.get_data() if contents is not None else b""
    for message in dict.fromkeys(_drawing(drawing, page.get("/Resources", {}), shop, black_only)):
        yield Fault("", message, SET_BY_US)


def _drawing(code: bytes, resources: Any, shop: Shop, black_only: bool) -> Iterator[str]:
    """Yield a message for each fault in a stream of drawing operators, and in the forms and pictures that it uses."""
    if shop.pdfx or shop.lightest_tint or black_only:
        for levels, is_text in _colours(code):
            yield from _colour(levels, is_text, shop, black_only)
    transparent = any(
        min(state.get("/ca", 1), state.get("/CA", 1)) < 1
        or state.get("/SMask", "/None") != "/None"
        or state.get("/BM", "/Normal") != "/Normal"
        for state in _listed(resources, "/ExtGState")
    )
    for thing in _listed(resources, "/XObject"):
        transparent |= "/SMask" in thing or "/Group" in thing
        if thing["/Subtype"] == "/Form":
            yield from _drawing(thing.get_data(), thing.get("/Resources", {}), shop, black_only)
        else:
            yield from _picture(thing, shop, black_only)
    if transparent:
        yield f"there is transparency, which {shop.name} does not take"


def _listed(resources: Any, kind: str) -> list[Any]:
    """List a page's resources of one kind, such as `/XObject`."""
    resources = resources and resources.get_object()
    return [it.get_object() for it in resources[kind].values()] if kind in resources else []


def _colours(code: bytes) -> dict[tuple[Levels, bool], None]:
    """Find each colour that the drawing operators set, with whether text is shown in it.

    pypdf's own parser would take twenty times as long.
    """
    words = _STRING.sub(b" ", code).replace(b"]", b" ").split()
    fills: list[Levels] = [(0, 0, 0, 1)]
    found: dict[tuple[Levels, bool], None] = {}
    for place, word in [(place, word) for place, word in enumerate(words) if word in _OPERATORS]:
        if word in _CHANNELS:
            levels = tuple(map(float, words[place - _CHANNELS[word] : place]))
            found[levels, False] = None
            if word.islower():
                fills[-1] = levels
        elif word == b"q":
            fills.append(fills[-1])
        elif word == b"Q":
            fills = fills[:-1] or fills
        else:
            found[fills[-1], True] = None
    return found


def _colour(levels: Levels, is_text: bool, shop: Shop, black_only: bool) -> Iterator[str]:
    """Yield a message for each of the shop's rules that one colour breaks."""
    if len(levels) == 4:
        *hues, black = levels
        red, green, blue = ((1 - hue) * (1 - black) for hue in hues)
        yield from _ink(sum(levels), shop)
        if is_text and any(hues) and max(red, green, blue) < 0.15:
            yield "there is black text that is not in black ink alone"
    else:
        red, green, blue = (levels * 3)[:3]
    if shop.pdfx and len(levels) == 3:
        yield f"there is RGB colour, and {shop.name} asks for CMYK"
    if black_only and not red == green == blue:
        yield "there is colour in a black-and-white book"
    if 0.1 < (tint := 100 * darkness((red, green, blue))) < shop.lightest_tint - 0.1:
        yield f"there is a tint of {tint:.2g}%, and {shop.name} asks for {shop.lightest_tint:g}%"


def _picture(picture: Any, shop: Shop, black_only: bool) -> Iterator[str]:
    """Yield a message for each of the shop's rules that a picture's colours break."""
    space = picture.get("/ColorSpace", "/DeviceGray")
    coloured = space != "/DeviceGray"
    if space == "/DeviceCMYK":
        size = picture["/Width"], picture["/Height"]
        bands = dict(zip("cmyk", Image.frombytes("CMYK", size, picture.get_data()).split(), strict=True))
        coloured = any(bands[hue].getbbox() for hue in "cmy")
        total = ImageMath.lambda_eval(lambda it: it["c"] + it["m"] + it["y"] + it["k"], **bands)
        yield from _ink(total.getextrema()[1] / 255, shop)
    elif shop.pdfx and coloured:
        yield f"a picture is in RGB, and {shop.name} asks for CMYK"
    if black_only and coloured:
        yield "there is a colour picture in a black-and-white book"


def _ink(total: float, shop: Shop) -> Iterator[str]:
    """Yield a message if the inks add up to more than the shop takes. A solid ink counts as 1."""
    if round(100 * total) > shop.most_ink:
        yield f"the inks add up to {total:.0%}, and {shop.name} takes up to {shop.most_ink:g}%"
