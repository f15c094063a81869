"""This module walks through a page's fragments, and draws each from its top left corner."""

from collections.abc import Callable, Iterable
from typing import Any

from generator.document.tree import RenderError
from generator.writers.pdf.draw.drawings import draw_drawing
from generator.writers.pdf.draw.operations import END_TAG, Destination, Image, Tag, TextField
from generator.writers.pdf.draw.ornaments import box_art
from generator.writers.pdf.draw.pen import Pen
from generator.writers.pdf.draw.scales import draw_ruler, draw_target
from generator.writers.pdf.draw.strips import draw_spinner, draw_strip
from generator.writers.pdf.draw.tags import tags_of
from generator.writers.pdf.draw.text import draw_lines
from generator.writers.pdf.geometry import Rect
from generator.writers.pdf.layout.blocks import Block, Fragment, PlacedFragment, left_share
from generator.writers.pdf.layout.boxes import Box, Turn
from generator.writers.pdf.layout.drawings import Drawing
from generator.writers.pdf.layout.figures import PictureBlock, Ruler, Spinner, Strip, Target
from generator.writers.pdf.layout.paging.pagination import PageLayout


def draw_page(pen: Pen, page: PageLayout) -> None:
    """Draw a page's frame and everything on it."""
    frame = page.frame
    if art := box_art(page.style, frame.width, frame.height):
        pen.draw(art, frame.left, frame.top)
    draw_fragments(pen, page.children, 0, 0)


def draw_fragments(pen: Pen, fragments: Iterable[PlacedFragment], left: float, top: float) -> None:
    """Draw placed fragments, whose positions are measured from `left` and `top`."""
    for x, y, fragment in fragments:
        x, y, style = left + x, top + y, fragment.block.style
        width, height = fragment.width, fragment.height
        if style.width:
            x += (fragment.measure - width) * left_share(style)
        if style.tilt:
            with pen.moved(x + width / 2, y - height / 2, style.tilt):
                _draw_box(pen, fragment, -width / 2, height / 2)
        else:
            _draw_box(pen, fragment, x, y)


def _draw_box(pen: Pen, fragment: Fragment, x: float, top: float) -> None:
    """Draw one fragment: its background and border, its anchors and tags, and then its content."""
    block, content, width, height = fragment.block, fragment.content, fragment.width, fragment.height
    style = block.style
    if style.background or style.border != "none":
        pen.draw(box_art(style, width, height), x, top)
    for anchor in block.anchors:
        pen.ops.append(Destination(anchor, top))
    ops, tags = pen.ops, tags_of(fragment, pen.places) if pen.places else ()
    ops += tags
    if block.field:  # Its content goes into the field, and not onto the page.
        pen = Pen(pen.folio, line_end="")
        rect = Rect(x, top - height, x + width, top)
        ops.append(TextField(block.element, style, block.field, rect, pen.ops, block.is_continuation))
    above, right, below, left = style.padding
    x, width = x + left, width - left - right
    top -= above + (height - above - below - content.height) * style.valign
    if content.lines:
        draw_lines(pen, content.lines, x, top)
    elif isinstance(block, Turn):
        with pen.moved(x + width, top - content.height, 180):
            draw_fragments(pen, content.children, 0, 0)
    elif draw_figure := _FIGURES.get(type(block)):
        try:
            draw_figure(pen, block, x, top, width, content.height)
        except RenderError as error:
            raise error.at(block.element) from None
    elif tags and tags[0].role == "LI":
        _draw_item(pen, fragment, x, top)
    else:
        draw_fragments(pen, content.children, x, top)
    if tags:
        ops += [END_TAG] * len(tags)


def _draw_item(pen: Pen, item: Fragment, x: float, top: float) -> None:
    """Draw a list item, with its marker tagged apart from its body."""
    block, children = item.block, item.content.children
    if isinstance(block, Box) and block.marker:
        marker = Pen(pen.folio)
        draw_fragments(marker, children[:1], x, top)
        pen.ops += Tag("Lbl"), *marker.ops, END_TAG
        children = children[1:]
    pen.ops.append(Tag("LBody", is_continuation=True, goes_on=True))
    draw_fragments(pen, children, x, top)
    pen.ops.append(END_TAG)


def _draw_picture(pen: Pen, picture: PictureBlock, x: float, top: float, width: float, height: float) -> None:
    src, drawn = picture.element.get("src", ""), height * picture.aspect
    left = x + (width - drawn) * left_share(picture.style)
    grey = len(set(picture.style.theme.colours["accent"] or ())) <= 1  # The theme prints in black alone.
    pen.ops.append(Image(src, Rect(left, top - height, left + drawn, top), grey))


_FIGURES: dict[type[Block], Callable[[Pen, Any, float, float, float, float], None]] = {
    PictureBlock: _draw_picture,
    Drawing: draw_drawing,
    Strip: draw_strip,
    Spinner: draw_spinner,
    Ruler: draw_ruler,
    Target: draw_target,
}
