"""This module draws a paragraph's lines, and labels that stand alone."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import accumulate

from generator.document.tree import RenderError, plain_text
from generator.writers.pdf.draw.dots import draw_dots
from generator.writers.pdf.draw.operations import END_TAG, IndexTerm, Link, Op, PendingLine, Tag
from generator.writers.pdf.draw.ornaments import decoration, ornament
from generator.writers.pdf.draw.paths import fill_colour
from generator.writers.pdf.draw.pen import Pen
from generator.writers.pdf.draw.tags import Places
from generator.writers.pdf.geometry import Rect
from generator.writers.pdf.inline.breaking import MOST_SPREAD, SQUEEZE, Lines
from generator.writers.pdf.inline.fonts import SizedFont, TextExtent, font_of, runs
from generator.writers.pdf.inline.paragraph import THIS_PAGE, Line, Paragraph, Span
from generator.writers.pdf.inline.shaping import outline
from generator.writers.pdf.layout.blocks import left_share
from generator.writers.pdf.layout.figures import StyledLabel

_CAP_MIDDLE = 0.35  # The middle of a capital stands so many ems above the baseline.
_LINK = Tag("Link")


def draw_label(pen: Pen, label: StyledLabel, x: float, middle: float) -> None:
    """Draw a label, centred on `x` and on the height `middle`."""
    for text, font, right in _centred(label, pen.line_end):
        pen.write(text, font, label[1].colour, x + right, middle - font.size * _CAP_MIDDLE)


@lru_cache(maxsize=1024)
def _centred(label: StyledLabel, ending: str) -> list[tuple[str, SizedFont, float]]:
    """Return a label's runs of text, each with its font and its distance from the label's centre."""
    parts = runs(*label)
    *starts, width = accumulate([font.width(text) for text, font in parts], initial=0.0)
    endings = [""] * (len(parts) - 1) + [ending]
    return [
        (text + end, font, start - width / 2)
        for (text, font), start, end in zip(parts, starts, endings, strict=False)
    ]


def draw_lines(pen: Pen, broken: Lines, x: float, top: float) -> None:
    """Draw some lines of a paragraph, with their top left corner at `x` and `top`."""
    paragraph, lines, width, scale = broken
    if scale != 1:
        with pen.moved(x, top, scale=scale):
            _draw_lines(pen, paragraph, lines, width, 0, 0)
    elif paragraph.is_repeated:
        manner = pen.line_end, pen.paragraph_end, bool(pen.places)
        pen.ops += _drawn(paragraph, tuple(lines), width, x, top, *manner)
    else:
        _draw_lines(pen, paragraph, lines, width, x, top)


@lru_cache(maxsize=4096)
def _drawn(
    paragraph: Paragraph,
    lines: tuple[Line, ...],
    width: float,
    x: float,
    top: float,
    line_end: str,
    end: str,
    tags: bool,
) -> list[Op]:
    """Return the operations that draw these lines of a paragraph at this place.

    The result is cached, since a label often stands where it stood on an earlier page.
    """
    pen = Pen("", Places(paragraph.element) if tags else None, line_end)
    pen.paragraph_end = end
    _draw_lines(pen, paragraph, lines, width, x, top)
    return pen.ops


def _draw_lines(
    pen: Pen, paragraph: Paragraph, lines: Sequence[Line], width: float, x: float, top: float
) -> None:
    style, leading = paragraph.style, paragraph.leading
    middle = top + leading / 2
    extents: list[tuple[float, float]] = []
    for line in lines:
        middle -= leading
        spans = paragraph.cut(line.start, line.end, line.hyphen)
        if paragraph.has_references:
            pen.ops += [IndexTerm(span.term) for span in spans if span.term]
            if any(span.page_of for span in spans):
                pen.ops.append(PendingLine(paragraph, line, width, x, middle, pen.folio))
                continue
        if spans:
            extents.append(_draw_line(pen, paragraph, line, spans, width, x, middle))
    if style.ornament == "waves" and extents:
        left, right = min(start for start, _ in extents), max(end for _, end in extents)
        pen.draw(ornament(style, left, right, width), x, (top + middle - leading / 2) / 2)
    elif style.ornament != "none" and extents:
        pen.draw(ornament(style, *extents[-1], width), x, middle)


def draw_pending(pending: PendingLine, folios: Mapping[str, str], page_folio: str) -> list[Op]:
    """Return the operations of a line that waited for page numbers. `folios` has the page number of each id."""
    paragraph, line, width, x, middle, own_folio = pending

    def numbered(span: Span) -> Span:
        folio = own_folio or page_folio if span.page_of == THIS_PAGE else folios.get(span.page_of)
        if folio is None:
            message, hint = f"nothing has the id “{span.page_of}”", "mend the <pageref> that points to it"
            raise RenderError(message, hint).at(span.element)
        return span._replace(text=folio, page_of="")

    spans = [
        numbered(span) if span.page_of else span for span in paragraph.cut(line.start, line.end, line.hyphen)
    ]
    pen = Pen()
    _draw_line(pen, paragraph, line, spans, width, x, middle)
    return pen.ops


def _draw_line(
    pen: Pen, paragraph: Paragraph, line: Line, spans: list[Span], width: float, x: float, middle: float
) -> tuple[float, float]:
    """Draw one line's spans, aligned or justified, and return the distances at which they begin and end."""
    style, last = paragraph.style, spans[-1]
    _, end, following, _, indent = line
    justified, ends_paragraph = style.align == "justify", end == len(paragraph.text)
    # Measured anew, since a word may have been parted or a page number filled in.
    extents = (spans is paragraph.spans and paragraph.extents) or [span.extent() for span in spans]
    natural = -last.font.tracking
    for extent in extents:
        natural += extent[0]
    spare, gap, spread = width - indent - natural, 0.0, 0.0
    if justified and (spare < 0 or not (ends_paragraph or paragraph.text[end] == "\n")):
        gap, spread = _justified(spans, extents, spare, font_of(style))
        spare = 0
    begins = indent + spare * left_share(style)
    left, baseline = x + begins, middle - paragraph.size * _CAP_MIDDLE
    for span, (wide, spaces, glyphs) in zip(spans, extents):  # noqa: B905 - `strict` would slow every line.
        text, font, own, _, href, dots, _, _, _, drops = span
        y, apart = baseline + own.rise * style.size, spread * font.size
        right = left + wide + gap * spaces + apart * glyphs
        if dots:
            draw_dots(pen, span, dots, left, middle)
        elif drops:
            _draw_initial(pen, span, Rect(left, y, right, baseline), style.size)
        else:
            if own.highlight or own.strike or own.underline:
                pen.draw(decoration(own, right - left), left, y)
            if span is last and ends_paragraph:
                text += pen.paragraph_end
            elif span is last and following > end:  # The line was broken at a space.
                text += pen.line_end
            if href:
                half = paragraph.leading / 2
                pen.ops.append(_LINK)
                pen.write(text, font, own.colour, left, y, gap, apart)
                words = plain_text(span.element) or span.text  # A page number's element holds no words.
                pen.ops += Link(href, Rect(left, middle - half, right, middle + half), words), END_TAG
            else:
                pen.write(text, font, own.colour, left, y, gap, apart)
        left = right
    return begins, begins + natural


def _draw_initial(pen: Pen, span: Span, room: Rect, size: float) -> None:
    """Draw a drop cap in `room`, which runs from its own baseline up to the first line's.

    PDF readers would copy a drop cap as a line of its own. So it is drawn as a shape, and its letter is
    written unseen at the start of its word.
    """
    text, font, colour = span.text, span.font, span.style.colour
    scale, unseen = f"{font.size / 1000:.5f}", font.at(size)
    pen.draw(
        f"{scale} 0 0 {scale} 0 0 cm {fill_colour(colour)} {outline(font.typeface, text)}",
        room.left,
        room.bottom,
    )
    pen.ops.append("3 Tr")
    pen.write(text, unseen, colour, room.right - unseen.width(text), room.top)
    pen.ops.append("0 Tr")


def _justified(
    spans: list[Span], extents: Sequence[TextExtent], spare: float, font: SizedFont
) -> tuple[float, float]:
    """Return the points to add to each space, and the ems to add to each glyph, to take up `spare` points.

    The glyphs take half, as far as that goes unseen.
    """
    spaces, joints = 0, -spans[-1].font.size
    for span, (_, own_spaces, glyphs) in zip(spans, extents, strict=True):
        spaces += own_spaces
        joints += glyphs * span.font.size
    if joints <= 0 or (spare > 0 and not spaces):
        return 0, 0
    # Spaces are squeezed only so far, and each has a joint on either side.
    needed = (spare + spaces * font.space * SQUEEZE) / max(joints - 2 * spaces * font.size, 1)
    spread = max(min(spare / 2 / joints, needed, MOST_SPREAD), -MOST_SPREAD)
    return (spare - spread * joints) / spaces if spaces else 0, spread
