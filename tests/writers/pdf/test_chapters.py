"""A book's chapters are whole and end well, for any seeded manuscript."""

import re
from collections import Counter, defaultdict
from functools import cache
from itertools import count
from random import Random

import pytest

from generator.document.stock import PAPERS, Stock
from generator.document.style import root_style
from generator.document.tree import parse
from generator.writers.pdf.layout.blocks import ENDLESS
from generator.writers.pdf.layout.builder import Resources
from generator.writers.pdf.layout.paging.pagination import Paginator, paginate
from generator.writers.pdf.layout.tables import Table
from tests.manuscripts import WORDS
from tests.writers.pdf.conftest import THEME
from tests.writers.pdf.test_pagination import SLACK, fragments_of, lines_of

STOCKS = {"a4": PAPERS["a4"], "letter": PAPERS["letter"], "6x9": Stock(432, 648)}
RUNNING = '<header><p class="running-head">Head</p></header><footer><p class="folio">Foot</p></footer>'
OPENER = '<box class="headpiece headpiece-1"/><box class="opener"><h1 class="opener-title">Title</h1></box>'
chapters = pytest.mark.parametrize("trim", STOCKS)
SEEDS = range(24)
AWKWARD = [39, 99, 157, 173, 201, 243]  # a tall table or box stands before the closing sidebar


def manuscript(seed):
    """Return a chapter's markup, in which each paragraph, cell and note has a numbered word such as `w7x`."""
    chance, numbers = Random(seed), count()

    def words(most):
        return " ".join([f"w{next(numbers)}x", *chance.choices(WORDS, k=chance.randint(most // 6, most))])

    def paragraphs(most):
        return "".join(f"<p>{words(80)}</p>" for _ in range(chance.randint(1, most)))

    def table(columns):
        rows = [
            f"<tr>{''.join(f'<td>{words(3)}</td>' for _ in range(columns))}</tr>"
            for _ in range(chance.choice([2, 6, 14, 25, 60]))
        ]
        return f"<table>{''.join(rows)}</table>"

    def box(kind):
        return f'<box class="callout {kind}"><p class="callout-title">Box</p>{paragraphs(3)}</box>'

    extras = [
        lambda: table(2),
        lambda: table(5),
        lambda: box("sidebar"),
        lambda: box("example"),
        lambda: box("story"),
        lambda: f"<h2>Heading</h2>{paragraphs(1)}",
        lambda: f"<h3>Heading</h3>{paragraphs(1)}",
        lambda: f"<ul><li>{words(20)}<ol><li>{words(20)}</li></ol></li></ul>",
        lambda: f"<p>{words(30)}<footnote>{words(30)}</footnote></p>",
    ]
    parts = [paragraphs(4) + chance.choice(extras)() for _ in range(chance.randint(1, 9))]
    return "".join(parts) + box("sidebar") * (seed % 2)


def section_of(body, trim):
    document = parse(
        f'<document class="book trim-{trim}"><section class="leaf chapter">{RUNNING}{OPENER}'
        f'<flow class="book-text">{body}</flow></section></document>'
    )
    style = root_style(THEME).of(document).of(document[0])
    return document[0], style, STOCKS[trim], Resources(document, {}, {})


@cache
def pages_of(seed, trim):
    return paginate(*section_of(manuscript(seed), trim))


def body_of(page):
    """Return the fragments of a page's flow."""
    (flow,) = [each for each in page.children if each[2].block.style.grid]
    return fragments_of(page._replace(children=[flow]))


@chapters
def test_nothing_is_lost_repeated_or_off_its_page(trim):
    for seed in [*SEEDS, *AWKWARD]:
        pages = pages_of(seed, trim)
        printed = "".join(f"{paragraph.text[line.start : line.next]} " for paragraph, line in lines_of(pages))
        assert Counter(re.findall(r"w\d+x", printed)) == Counter(re.findall(r"w\d+x", manuscript(seed)))
        for _, rect, bounds in (found for page in pages for found in fragments_of(page)):
            assert bounds.bottom - SLACK <= rect.bottom <= rect.top <= bounds.top + SLACK


@chapters
def test_no_chapter_ends_on_a_scrap_or_a_lone_sidebar(trim):
    for seed in [*SEEDS, *AWKWARD]:
        *others, last = pages_of(seed, trim)
        flow, *inside = body_of(last)
        if others:
            assert flow.rect.height > 4 * 15, seed
            sidebars = [each for each in inside if "sidebar" in each.fragment.block.element.get("class", "")]
            worded = [each for each in inside if each.fragment.content.lines]
            assert not any(all(each.bounds == box.rect for each in worded) for box in sidebars), seed


@chapters
def test_few_last_pages_are_half_empty(trim):
    lasts = [pages[-1] for seed in SEEDS if 1 < len(pages := pages_of(seed, trim)) <= 6]
    assert sum(body_of(page)[0].rect.height < page.frame.height * 0.4 for page in lasts) <= len(lasts) / 5


@chapters
def test_a_table_that_fits_a_column_is_never_split(trim):
    column, split = Paginator(*section_of("", trim)).builder.column_height, 0
    for seed in SEEDS:
        parts = defaultdict(list)
        for fragment, _, _ in (found for page in pages_of(seed, trim) for found in fragments_of(page)):
            if isinstance(fragment.block, Table):
                parts[fragment.block.element].append(fragment)
        for first, *others in parts.values():
            assert not others or first.block.layout(first.measure, ENDLESS).height > column, seed
            split += 1 if others else 0
    assert split


@chapters
def test_every_line_of_text_stands_on_the_grid(trim):
    for seed in SEEDS:
        for page in pages_of(seed, trim):
            for fragment, rect, _ in body_of(page):
                if fragment.content.lines and (style := fragment.block.style).font == "text":
                    lines = (page.frame.top - rect.top) / (style.size * style.leading)
                    assert lines == pytest.approx(round(lines), abs=0.01), seed


@pytest.mark.parametrize("align", ["left", "center", "right"])
def test_numbers_line_up_on_their_units(align):
    numbers = ["+1", "−12", "100%", "3.25", "1,200 m", "11+"]
    rows = "".join(f'<tr><td>Row</td><td align="{align}">{number}</td></tr>' for number in numbers)
    (page,) = paginate(*section_of(f"<table>{rows}</table>", "6x9"))
    units = []
    for fragment, rect, _ in body_of(page):
        if fragment.content.lines and (paragraph := fragment.content.lines.paragraph).text in numbers:
            inner = rect.inset(*fragment.block.style.padding)
            spare = (inner.width - paragraph.edges[-1]) * {"left": 0, "center": 0.5, "right": 1}[align]
            units.append(inner.left + spare + paragraph.edges[re.match(r"\D?[\d,]+", paragraph.text).end()])
    assert units == pytest.approx([units[0]] * len(numbers), abs=0.05)


@pytest.mark.parametrize("trim", ["a4", "6x9"])
def test_the_contents_never_spill_a_few_lines(trim):
    for entries in range(20, 150, 7):
        headings = "".join(
            f'<h{2 if n % 4 else 1} id="h{n}">Heading</h{2 if n % 4 else 1}>' for n in range(entries)
        )
        document = parse(
            f'<document class="book trim-{trim}"><section class="leaf contents-page">{RUNNING}{OPENER}'
            f'<flow class="contents-columns"><contents/></flow></section><section>{headings}</section></document>'
        )
        style = root_style(THEME).of(document).of(document[0])
        pages = paginate(document[0], style, STOCKS[trim], Resources(document, {}, {}))
        assert sum(paragraph.text == "Heading" for paragraph, _ in lines_of(pages[-1:])) >= 12


@chapters
def test_an_openers_picture_leaves_most_of_its_page_to_the_text(trim):
    for seed in SEEDS:
        page = pages_of(seed, trim)[0]
        assert page.children[0][2].height < STOCKS[trim].height * 0.4


def test_a_heading_does_not_overtake_a_box_for_the_sake_of_a_few_lines():
    example = f'<box class="callout example">{"<p>boxed</p>" * 9}</box>'
    for lines in range(8, 60):
        body = f"{'<p>before</p>' * lines}{example}<h2>Next</h2>{'<p>after</p>' * 60}"
        for page in paginate(*section_of(body, "6x9")):
            words = [paragraph.text for paragraph, _ in lines_of([page])]
            if "before" in words and "boxed" not in words:
                assert words.count("after") not in range(1, 5), lines


def test_paragraphs_stay_apart_when_a_box_floats_away_from_between_them():
    body = '<h2>Head</h2><p>one</p><box class="callout sidebar"><p>aside</p></box><p>two</p>'
    indents = {each.text: each.style.indent for each, _ in lines_of(paginate(*section_of(body, "a4")))}
    assert indents["one"] == 0 < indents["two"]


@pytest.mark.parametrize("trim", ["a4", "6x9"])
def test_a_long_chapter_ends_on_a_fifth_of_a_page_or_more(trim):
    chance = Random(1)
    paragraphs = [f"<p>{' '.join(chance.choices(WORDS, k=chance.randint(20, 60)))}</p>" for _ in range(190)]
    for length in range(160, 190):
        pages = paginate(*section_of("".join(paragraphs[:length]), trim))
        assert len(pages) > 6
        assert body_of(pages[-1])[0].rect.height > pages[-1].frame.height / 5, length
