"""Drawing a paragraph's lines, and lone labels."""

from collections.abc import Mapping

from generator.document.tree import RenderError
from generator.writers.pdf.draw.dots import draw_dots
from generator.writers.pdf.draw.operations import END_TAG, IndexTerm, Link, Op, PendingLine, Tag
from generator.writers.pdf.draw.ornaments import decoration, ornament
from generator.writers.pdf.draw.paths import fill_colour
from generator.writers.pdf.draw.pen import Pen
from generator.writers.pdf.geometry import Rect
from generator.writers.pdf.inline.breaking import MOST_SPREAD, SQUEEZE, Line, Lines
from generator.writers.pdf.inline.fonts import SizedFont, font_of, runs
from generator.writers.pdf.inline.paragraph import THIS_PAGE, Paragraph, Span
from generator.writers.pdf.inline.shaping import outline
from generator.writers.pdf.layout.blocks import left_share
from generator.writers.pdf.layout.figures import Label

_CAP_MIDDLE = 0.35  # of the type size, above the baseline
_LINK = Tag("Link")


def draw_label(pen: Pen, label: Label, x: float, middle: float) -> None:
    """Centred on a point."""
    text, style = label
    parts = runs(text, style)
    x -= sum(font.width(part) for part, font in parts) / 2
    for number, (part, font) in enumerate(parts, 1):
        pen.write(
            part + pen.line_end * (number == len(parts)),
            font,
            style.colour,
            x,
            middle - style.size * _CAP_MIDDLE,
        )
        x += font.width(part)


def draw_lines(pen: Pen, broken: Lines, x: float, top: float) -> None:
    paragraph, lines, width, scale = broken
    if scale != 1:
        with pen.moved(x, top, scale=scale):
            return draw_lines(pen, broken._replace(scale=1), 0, 0)
    style, leading, text = paragraph.style, paragraph.leading, paragraph.text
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
            natural = paragraph.edges[line.end] - paragraph.edges[line.start]
            if line.end == line.next < len(text) or (line.start and text[line.start - 1] != " "):
                natural = _width(spans)  # each part of a word is shaped anew
            extents.append(_draw_line(pen, paragraph, line, spans, natural, width, x, middle))
    if style.ornament == "waves" and extents:
        left, right = min(start for start, _ in extents), max(end for _, end in extents)
        pen.draw(ornament(style, left, right, width), x, (top + middle - leading / 2) / 2)
    elif style.ornament != "none" and extents:
        pen.draw(ornament(style, *extents[-1], width), x, middle)


def draw_pending(pending: PendingLine, folios: Mapping[str, str]) -> list[Op]:
    """`folios` has the page number of each id."""
    paragraph, line, width, x, middle, own_folio = pending

    def numbered(span: Span) -> Span:
        folio = own_folio if span.page_of == THIS_PAGE else folios.get(span.page_of)
        if folio is None:
            message, hint = f"nothing has the id “{span.page_of}”", "mend the <pageref> that points to it"
            raise RenderError(message, hint).at(span.element)
        return span._replace(text=folio, page_of="")

    spans = [
        numbered(span) if span.page_of else span for span in paragraph.cut(line.start, line.end, line.hyphen)
    ]
    pen = Pen()
    _draw_line(pen, paragraph, line, spans, _width(spans), width, x, middle)
    return pen.ops


def _draw_line(
    pen: Pen,
    paragraph: Paragraph,
    line: Line,
    spans: list[Span],
    natural: float,
    width: float,
    x: float,
    middle: float,
) -> tuple[float, float]:
    """Aligns or justifies spans whose own width is `natural`. Returns where they begin and end."""
    style = paragraph.style
    natural -= spans[-1].font.tracking
    spare, gap, spread = width - line.indent - natural, 0.0, 0.0
    if style.align == "justify" and (spare < 0 or paragraph.text[line.end : line.end + 1] not in "\n"):
        gap, spread = _justified(spans, spare, font_of(style))
    start = line.indent + spare * left_share(style)
    left, baseline = x + start, middle - paragraph.size * _CAP_MIDDLE
    for span in spans:
        if span.dots:
            draw_dots(pen, span, span.dots, left, middle)
            left += span.dots.width
            continue
        text, own, y = span.text, span.style, baseline + span.style.rise * style.size
        if span.drops:
            left = _draw_initial(pen, span, left, y, baseline, style.size)
            continue
        decorated, right = own.highlight or own.strike or own.underline, left
        if decorated or span.href or span is not spans[-1]:
            right += sum(span.widths())
            if gap or spread:
                right += gap * _spaces(text) + spread * own.size * span.font.glyph_count(text)
        if decorated:
            pen.draw(decoration(own, right - left), left, y)
        if span is spans[-1]:
            text += (
                pen.paragraph_end
                if line.end == len(paragraph.text)
                else pen.line_end * (line.next > line.end)
            )
        if span.href:
            pen.ops.append(_LINK)
        pen.write(text, span.font, own.colour, left, y, gap, spread * own.size)
        if span.href:
            half = paragraph.leading / 2
            pen.ops += Link(span.href, Rect(left, middle - half, right, middle + half)), END_TAG
        left = right
    return start, start + natural


def _draw_initial(pen: Pen, span: Span, left: float, foot: float, baseline: float, size: float) -> float:
    """Readers would copy a drop cap as a line of its own. So it is a shape, and its letter is in its word unseen."""
    font, right = span.font, left + sum(span.widths())
    scale, unseen = font.size / 1000, font.at(size)
    art = f"{scale:.5f} 0 0 {scale:.5f} 0 0 cm {fill_colour(span.style.colour)} {outline(font.typeface, span.text)}"
    pen.draw(art, left, foot)
    pen.ops.append("3 Tr")
    pen.write(span.text, unseen, span.style.colour, right - unseen.width(span.text), baseline)
    pen.ops.append("0 Tr")
    return right


def _justified(spans: list[Span], spare: float, font: SizedFont) -> tuple[float, float]:
    """The points to add to each space, and the ems to each glyph. Glyphs take half, as far as it goes unseen."""
    spaces, joints = 0, -spans[-1].font.size
    for span in spans:
        if not (span.dots or span.drops):
            spaces += _spaces(span.text)
            joints += span.font.glyph_count(span.text) * span.font.size
    if joints <= 0 or (spare > 0 and not spaces):
        return 0, 0
    # Spaces are squeezed only so far, and each has a joint on either side.
    needed = (spare + spaces * font.space * SQUEEZE) / max(joints - 2 * spaces * font.size, 1)
    spread = max(min(spare / 2 / joints, needed, MOST_SPREAD), -MOST_SPREAD)
    return (spare - spread * joints) / spaces if spaces else 0, spread


def _width(spans: list[Span]) -> float:
    return sum([sum(span.widths()) for span in spans])


def _spaces(text: str) -> int:
    return text.count(" ") + text.count("\u00a0")
