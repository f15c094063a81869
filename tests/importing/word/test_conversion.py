"""A Word file's styles, hidden text and signs, as Markdown."""

from io import BytesIO

import pytest
from docx import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from docx.shared import Pt
from PIL import Image

from tests.importing.word.documents import W, converted, markdown, notes_on, saved
from tests.pdfs import text_of
from tests.pictures import half_blue


def bold(document, words, size=None):
    run = document.add_paragraph().add_run(words)
    run.bold, run.font.size = True, size and Pt(size)


def test_words_styles_become_markdown():
    document = Document()
    document.add_heading("Low Tide", 0)
    banner = document.add_table(1, 1).cell(0, 0).paragraphs[0]
    banner.text, banner.style = "Scene 1: The Pier", "Heading 1"
    aloud = document.styles.add_style("Narration", WD_STYLE_TYPE.PARAGRAPH)
    aloud.base_style = document.styles["Quote"]
    document.add_paragraph("Fog.", "Narration")
    document.add_table(1, 1).cell(0, 0).text = "A bell."
    document.add_paragraph("Two ", "List Bullet").add_run("oars", "Strong")
    document.add_paragraph("☒ A wet glove")
    document.add_picture(BytesIO(half_blue()))
    document.add_paragraph("The pier", "Caption")
    table = document.add_table(3, 2)
    for cell, words in zip(table._cells, ["d6", "Catch", "1", "Cod | eel", "", "Boot"], strict=True):
        cell.text = words
    table.cell(1, 0).merge(table.cell(2, 0))
    assert markdown(document) == [
        "# Low Tide",
        "## Scene 1: The Pier",
        "> Fog.",
        "> A bell.",
        "- Two **oars**",
        "- [x] A wet glove",
        '![](picture-1.png "The pier")',
        "| d6 | Catch |",
        "| --- | --- |",
        "| 1 | Cod \\| eel |",
        "|  | Boot |",
    ]
    assert converted(document).pictures[0].data == half_blue()


def test_bold_lines_are_headings_and_the_gms_notes_do_not_run_on_from_a_handout():
    document = Document()
    bold(document, "Low Tide", 20)
    for words in ("Cast", "Old Meg", "Voice: hoarse", "Scene 1 – The Pier", "Clues:", "Do not hurry."):
        bold(document, words)
    for words in ("Handout A: The Note", "URGENT", "", "GM only:", ""):
        bold(document, words) if words else document.add_paragraph("Words.")
    assert markdown(document) == [
        *("# Low Tide", "## Cast", "### Old Meg", "**Voice: hoarse**"),
        *("## Scene 1 – The Pier", "**Clues:**", "**Do not hurry.**"),
        *("## Handout A: The Note", "**URGENT**", "Words.", "## GM only:", "Words."),
    ]


def test_nothing_that_word_hides_reaches_the_campaign(gm):
    document = Document()
    document.add_heading("Handout: The Note", 1)
    document.styles.add_style("Unseen", WD_STYLE_TYPE.CHARACTER).font.hidden = True
    document.styles.add_style("Veiled", WD_STYLE_TYPE.PARAGRAPH).font.hidden = True
    document.styles.add_style("Aside", WD_STYLE_TYPE.PARAGRAPH).base_style = document.styles["Veiled"]
    line = document.add_paragraph("Come ")
    document.add_comment(line.runs, "spoiler in a comment")
    line.add_run("spoiler hidden ").font.hidden = True
    line.add_run("spoiler styled ", "Unseen")
    for change in (
        "<w:del {}><w:r><w:delText>spoiler deleted</w:delText></w:r></w:del>",
        "<w:moveFrom {}><w:r><w:t>spoiler moved</w:t></w:r></w:moveFrom>",
        "<w:ins {}><w:r><w:t>home.</w:t></w:r></w:ins>",
    ):
        line._p.append(parse_xml(change.format(W)))
    document.add_paragraph("spoiler in a paragraph", "Aside")
    picture = document.add_picture(BytesIO(half_blue()))._inline
    picture.docPr.set("descr", "spoiler in alt text")
    picture.graphic.graphicData.pic.blipFill.append(parse_xml(f'<a:srcRect {nsdecls("a")} r="50000"/>'))
    said = gm.take("tide.docx", saved(document))
    assert "Come home." in gm.text("sessions/tide.md")
    assert not any(b"spoiler" in data for data in gm.contents().values())
    assert Image.open(
        BytesIO((gm.folder.root / "content/pictures/tide/picture-1.png").read_bytes())
    ).getcolors() == [(400, (255, 0, 0))]
    assert all(words in said for words in ("in a comment", "spoiler hidden", "in a paragraph", "Tracked"))


def test_text_that_looks_like_markup_prints_as_typed(gm):
    typed = [
        "# of guards: 2 * 3 * 4",
        "> <b>[sic](x)</b> _a_ `b` ~~c~~ ==d== e^[f] :rule[test.target] &amp;",
        "::: g",
    ]
    document = Document()
    document.add_heading("Tide", 1)
    for words in typed:
        document.add_paragraph(words)
    gm.take("tide.docx", saved(document), "--as-chapter")
    gm.folder.run("build", "guide")
    printed = "".join(text_of(next(gm.folder.output.rglob("*guide*.pdf"))).split())
    assert all("".join(words.split()) in printed for words in typed)


def test_a_problem_in_a_word_file_quotes_its_paragraph(gm):
    document = Document()
    document.add_heading("Boats", 1)
    document.add_paragraph("Secret: they leak")
    assert "boats.docx: at “Secret: they leak”, “Secret” marks" in gm.refused(
        "boats.docx", saved(document), "--as-chapter"
    )


def test_words_links_and_footnotes_stay_with_their_paragraph():
    document = Document()
    document.add_heading("Low Tide", 0)
    paragraph = document.add_paragraph("On the 3")
    paragraph.add_run("rd").font.superscript = True
    link = document.part.relate_to("https://example.com/a_(b)", RELATIONSHIP_TYPE.HYPERLINK, is_external=True)
    for xml in (
        f'<w:hyperlink {nsdecls("w", "r")} r:id="{link}"><w:r><w:t>, see the tides</w:t></w:r></w:hyperlink>',
        f'<w:r {W}><w:footnoteReference w:id="2"/></w:r>',
    ):
        paragraph._p.append(parse_xml(xml))
    notes = f'<w:footnotes {W}><w:footnote w:id="2"><w:p><w:r><w:t>Neap.</w:t></w:r></w:p></w:footnote></w:footnotes>'
    part = Part(
        PackURI("/word/footnotes.xml"), CONTENT_TYPE.WML_FOOTNOTES, notes.encode(), document.part.package
    )
    document.part.relate_to(part, RELATIONSHIP_TYPE.FOOTNOTES)
    document.add_paragraph("Later.")
    assert markdown(document) == [
        "# Low Tide",
        "On the 3<sup>rd</sup>[, see the tides](https://example.com/a_%28b%29)[^1]",
        "[^1]: Neap.",
        "Later.",
    ]


@pytest.mark.parametrize(
    "comment",
    ["{/* ask Bob */}", "{>> ask Bob <<}", "%% ask Bob %%", "<!-- ask Bob -->", "[//]: # (ask Bob)"],
)
def test_a_comment_that_is_typed_in_word_is_not_published(gm, comment):
    document = Document()
    document.add_heading("Boats", 1)
    document.add_paragraph(f"They float. {comment}")
    gm.take("boats.docx", saved(document), "--as-chapter")
    assert [chapter.text.strip() for chapter in gm.campaign.chapters.values()] == ["They float."]


@pytest.mark.parametrize("wrapper", ["fldSimple", "dir", "bdo", "smartTag"])
def test_text_in_a_field_or_another_wrapper_is_kept(wrapper):
    document = Document()
    inner = f"<w:{wrapper} {W}><w:r><w:t>12</w:t></w:r></w:{wrapper}>"
    document.add_paragraph("See room ")._p.append(parse_xml(inner))
    assert (markdown(document), notes_on(document)) == (["See room 12"], [])


def test_what_cannot_be_read_is_named():
    document = Document()
    document.add_paragraph("Fog")._p.addnext(parse_xml(f"<w:altChunk {W}/>"))
    [note] = notes_on(document)
    assert "could not be read" in note and "altChunk" in note


def test_a_list_or_a_bold_line_in_a_quoted_handout_stays_quoted():
    document = Document()
    document.add_heading("Handout: The Menu", 1)
    document.add_paragraph("Tonight", "Quote")
    document.add_paragraph(style="Quote").add_run("Soups").bold = True
    item = document.add_paragraph("Eel", "List Bullet")
    item._p.get_or_add_pPr().append(parse_xml(f'<w:shd {W} w:val="clear" w:fill="EEEEEE"/>'))
    document.add_paragraph("It is poisoned.")
    assert markdown(document)[1:] == ["> Tonight", "> **Soups**", "> - Eel", "It is poisoned."]
