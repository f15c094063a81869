"""Each kind of block is laid out as its style asks."""

import re
from collections import Counter
from itertools import count

import pypdfium2 as pdfium
import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.document.stock import EDGE, PAPERS
from tests.pdfs import find, page_texts, text_of

A5 = PAPERS["a5"]

paragraphs = st.integers(1, 400).map(lambda words: "<p>" + "@ " * words + "</p>")
headed = paragraphs.map(lambda paragraph: f"<h2>@ @</h2>{paragraph}")


def holders(inner):
    some = st.lists(inner, min_size=1, max_size=3).map("".join)
    return st.one_of(
        some.map('<box class="panel">{}</box>'.format),
        some.map("<flow>{}</flow>".format),
        some.map("<ol><li>{}</li><li>@</li></ol>".format),
        st.builds(
            "<columns><column>{}</column><column>{}<fill><blank/></fill></column></columns>".format,
            some,
            some,
        ),
        st.builds(
            "<table><tr><td>@</td><td>{}</td></tr><tr><td>@ @</td><td>@</td></tr></table>".format, some
        ),
    )


@given(blocks=st.lists(st.recursive(paragraphs | headed, holders, max_leaves=5), min_size=1, max_size=4))
def test_every_word_is_printed_once_however_blocks_nest(press, blocks):
    numbers = count()
    markup = re.sub("@", lambda _: f"w{next(numbers)}x", "".join(blocks))
    printed = Counter(re.findall(r"w(\d+)x", text_of(press(markup))))
    assert printed == Counter(map(str, range(next(numbers))))


def test_a_long_table_repeats_its_head_and_keeps_every_row(press):
    rows = "".join(f"<tr><td>row{n}.</td><td>x</td></tr>" for n in range(150))
    pages = page_texts(press(f"<table><thead><tr><th>Left</th><th>Right</th></tr></thead>{rows}</table>"))
    assert len(pages) > 3
    assert all(page.startswith("Left Right row") for page in pages)
    assert re.findall(r"row(\d+)", " ".join(pages)) == [str(n) for n in range(150)]


@pytest.mark.parametrize("lines", range(32, 42))
def test_no_heading_or_lone_line_is_stranded(press, lines):
    verse = "<br/>".join(f"verse{n}" for n in range(5))
    pages = page_texts(press(f"<p>{'filler<br/>' * lines}end</p><h2>Heading</h2><p>{verse}</p>"))
    assert all(page.count("verse") != 1 for page in pages)
    assert any("Heading verse0" in page for page in pages)


def test_a_word_longer_than_the_line_is_broken_inside_the_margins(press):
    pdf = press(f"<table><tr><td>{'m' * 300}</td><td>beside</td></tr></table>")
    letters = find(pdf, "m")
    (beside,) = find(pdf, "beside")
    assert len(letters) == 300
    assert all(letter.left > EDGE and letter.right < beside.left for letter in letters)
    assert beside.right < A5.width - EDGE


def test_justified_lines_end_level(press):
    pdf = press(f'<p class="even">{"a few of these words go round " * 30}</p>', ".even: {align: justify}")
    ends = {}
    for letter in (hit for last in "awfesod" for hit in find(pdf, last)):
        line = round(letter.bottom / 13 + 0.4)
        ends[line] = max(ends.get(line, 0), letter.right)
    full = [end for _, end in sorted(ends.items())][1:]
    assert len(full) > 8
    assert max(full) - min(full) < 2.5


def test_type_shrinks_to_keep_to_a_page_but_runs_on_past_the_floor(press):
    def pages(lines, attributes):
        return len(page_texts(press(f"<p>{'line<br/>' * lines}end</p>", attributes=attributes)))

    assert pages(42, "") == 2
    assert pages(42, 'fit="1"') == 1
    assert pages(70, 'fit="1"') == 2


def test_spare_rows_fill_the_page_and_never_make_another(press):
    pdf = press("<p>top</p><fill><p>spare</p></fill><p>foot</p>")
    (foot,) = find(pdf, "foot")
    assert len(page_texts(pdf)) == 1
    assert len(find(pdf, "spare")) > 20
    assert foot.bottom < 70


@pytest.mark.parametrize("pair", ["50 km", "bonus +2"])
def test_a_number_stays_with_its_word(press, pair):
    pdf = press("".join(f"<p>{'i ' * count}{pair} away</p>" for count in range(60, 120)))
    with pdfium.PdfDocument(pdf) as pages:
        assert sum(page.get_textpage().get_text_range().count(pair) for page in pages) == 60


@pytest.mark.parametrize("first", ["<p>a</p>", '<h1 id="own">a</h1>', "<pagebreak/><p>a</p>"])
def test_a_page_reference_finds_a_section_whatever_it_begins_with(press, first):
    pdf = press(f'{first}<pagebreak/><p>see page <pageref to="part"/></p>', attributes='id="part"')
    assert page_texts(pdf)[1] == "see page 1"


def test_a_page_reference_finds_a_column_that_has_been_stacked(press):
    columns = '<columns><column>a</column><column id="second">b</column></columns>'
    pdf = press(f'{columns}<p>see page <pageref to="second"/></p>', "columns: {narrowest: 900}")
    assert text_of(pdf) == "a b see page 1"


def test_a_page_reference_finds_the_first_page_of_a_long_table(press):
    table = f'<table id="long"><thead><tr><th>Head</th></tr></thead>{"<tr><td>x</td></tr>" * 99}</table>'
    assert text_of(press(f'{table}<p>see page <pageref to="long"/></p>')).endswith("see page 1")


def test_boxes_nested_very_deep_leave_room_for_their_words(press):
    blocks = '<box class="padded">' * 19 + "<p>" + "Some words here. " * 100 + "</p>" + "</box>" * 19
    pages = page_texts(press(blocks, ".padded: {padding: 12, border: box, keep: float}"))
    assert len(pages) <= 2
    assert " ".join(pages) == " ".join(["Some words here."] * 100)


@pytest.mark.parametrize(("tag", "usual"), [("ul", "•"), ("ol", "2.")])
def test_an_items_own_mark_stands_in_for_its_bullet_or_number(press, tag, usual):
    assert text_of(press(f'<{tag}><li mark="☑">done</li><li>next</li></{tag}>')) == f"☑ done {usual} next"


def test_a_footnote_cited_twice_has_one_number_and_one_note(press):
    pdf = press(
        '<p>a<footnote id="n">first</footnote> b<footnote repeats="n"/> c<footnote>last</footnote></p>'
    )
    assert text_of(pdf).replace(" ", "") == "a1b1c21first2last"
