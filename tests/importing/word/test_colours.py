"""Text that is blacked out, white, red or struck out."""

import pytest
from docx import Document
from docx.oxml import parse_xml

from tests.importing.word.documents import W, converted, markdown, notes_on, saved
from tests.pdfs import text_of

WHITE = '<w:color w:val="FFFFFF"/>'
RED = '<w:color w:val="C00000"/>'


def add_run(paragraph, words, look):
    paragraph._p.append(
        parse_xml(f'<w:r {W}><w:rPr>{look}</w:rPr><w:t xml:space="preserve">{words}</w:t></w:r>')
    )


@pytest.mark.parametrize(
    "look",
    [
        '<w:highlight w:val="black"/>',
        '<w:shd w:val="clear" w:fill="000000"/>',
        '<w:shd w:val="clear" w:fill="0D0D0D"/>',
        '<w:shd w:val="solid" w:color="auto" w:fill="auto"/>',
        '<w:color w:val="FF0000"/><w:highlight w:val="red"/>',
        WHITE,
    ],
)
def test_what_cannot_be_read_in_word_becomes_a_bar_with_no_text_beneath(look):
    document = Document()
    paragraph = document.add_paragraph("The spy is")
    add_run(paragraph, " Ida ", look)
    add_run(paragraph, "Marrow", f"<w:b/>{look}")
    paragraph.add_run(".")
    assert markdown(document) == [f"The spy is {'█' * 10}."]
    assert notes_on(document) == ["Text that is blacked out or white becomes a black bar: “Ida Marrow”"]


def test_light_text_on_a_dark_ground_is_kept():
    document, dark = Document(), f'<w:shd {W} w:val="clear" w:fill="000000"/>'
    add_run(document.add_paragraph(), "Marked", f'{WHITE}<w:highlight w:val="black"/>')
    add_run(banner := document.add_heading(), "Banner", WHITE)
    banner._p.pPr.append(parse_xml(dark))
    for cell, look in zip(document.add_table(1, 2).rows[0].cells, (WHITE, ""), strict=True):
        cell._tc.get_or_add_tcPr().append(parse_xml(dark))
        add_run(cell.paragraphs[0], "Cell", look)
    assert markdown(document)[:3] == ["Marked", "# Banner", "| Cell | Cell |"]


def test_a_long_bar_prints_and_its_words_are_in_no_file(gm):
    document = Document()
    document.add_heading("The File", 1)
    add_run(document.add_paragraph("Known: "), "spoiler " * 30, '<w:highlight w:val="black"/>')
    gm.take("file.docx", saved(document), "--as-chapter")
    gm.folder.run("build", "guide")
    assert text_of(gm.folder.output / "guide.pdf").count("█") == 239
    assert not any(b"spoiler" in data for data in gm.contents().values())


def test_red_text_is_handed_on_with_its_line():
    document = Document()
    add_run(document.add_heading(), "A red heading is no note", RED)
    paragraph = document.add_paragraph("He lies. ", "Quote")
    add_run(paragraph, "He ", RED)
    add_run(paragraph, "lies.", RED)
    add_run(document.add_paragraph(), "☐ A glove", RED)
    add_run(document.add_paragraph(), "Orange", '<w:color w:val="FF9900"/>')
    word = converted(document)
    assert word.text == "# A red heading is no note\n\n> He lies. He lies.\n\n- [ ] A glove\n\nOrange\n"
    assert word.red == [(3, "He lies."), (5, "A glove")]


def test_double_struck_text_is_struck_out():
    document = Document()
    add_run(document.add_paragraph("Come at "), "nine", "<w:dstrike/>")
    assert markdown(document) == ["Come at ~~nine~~"]
