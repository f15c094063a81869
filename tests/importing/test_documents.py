"""Markdown and Word documents, as sessions and chapters."""

from base64 import b64encode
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

from tests.pdfs import text_of

W = nsdecls("w")


def png(colour="red"):
    picture = Image.new("RGB", (40, 20), colour)
    picture.paste("blue", (20, 0, 40, 20))
    picture.save(saved := BytesIO(), "PNG")
    return saved.getvalue()


def stored(gm, name):
    return (gm.folder.root / "content/pictures" / name).read_bytes()


def test_markdown_becomes_a_session_named_after_its_file_with_its_pictures(gm):
    gm.file("maps/Old Pier.png", png())
    embedded = b64encode(png("green")).decode()
    text = "# Low Tide\r\n\r\n![Pier](maps/old%20pier.png)\r\n\r\n![][a]\r\n\r\n[a]: <data:image/png;base64,{}>\r\n"
    gm.take("Episode 3.md", text.format(embedded))
    assert gm.campaign.sessions["episode-3"].title == "Low Tide"
    assert gm.text("sessions/episode-3.md") == (
        "# Low Tide\n\n![Pier](../pictures/episode-3/old-pier.png)\n\n![][a]\n\n"
        "[a]: <../pictures/episode-3/picture-2.png>\n"
    )
    assert (stored(gm, "episode-3/old-pier.png"), stored(gm, "episode-3/picture-2.png")) == (
        png(),
        png("green"),
    )
    assert "Wrote" not in gm.take("Episode 3.md", text.format(embedded))


def test_a_document_with_no_title_takes_its_files_name(gm):
    gm.take("low_tide.md", "## Scene 1: The Pier\n\nFog.\n")
    assert gm.campaign.sessions["low-tide"].title == "Low tide"


def test_importing_again_shows_the_lines_and_keeps_the_gms_keys_and_the_old_text(gm):
    old = "---\nheadline: Drowned!  # for the cover\n---\n\n# Tide\n\nFog.\n\nMy own note.\n"
    gm.folder.write("sessions/tide.md", old)
    said = gm.take("tide.md", "# Tide\n\nRain.\n")
    assert "- Fog." in said and "+ Rain." in said
    assert gm.text("sessions/tide.md") == "---\nheadline: Drowned!  # for the cover\n---\n\n# Tide\n\nRain.\n"
    gm.take("tide.md", "# Tide\n\nSnow.\n")
    assert gm.text("sessions/tide.md.bak") == old and "Rain." in gm.text("sessions/tide.md.2.bak")
    assert list(gm.campaign.sessions) == ["tide"]


def test_a_chapter_goes_after_the_others_and_is_found_again(gm):
    gm.folder.write("guide/04-ropes.md", "# Ropes\n\nPull.\n")
    for words in ("Row.", "Row hard."):
        gm.take("boats.md", f"# Boats\n\n{words}\n", "--as-chapter")
    assert [(id, each.text) for id, each in gm.campaign.chapters.items()][1:] == [("05-boats", "Row hard.")]
    assert not gm.campaign.sessions


def test_problems_are_told_at_the_documents_own_lines(gm):
    said = gm.refused("tide.md", "No title.\n\n![Map](lost.png)\n")
    assert "tide.md:3: there is no file “lost.png”; put the picture beside the document" in said
    gm.file("bad.png", b"not a picture")
    assert "tide.md:3: “bad.png” is not a JPEG" in gm.refused("tide.md", "# Tide\n\n![](bad.png)\n")
    assert "tide.md:2: the comment" in gm.refused("tide.md", "# Tide\n<!-- open\n")


def test_no_picture_is_taken_from_outside_the_documents_folder(gm):
    (gm.outside.parent / "private.png").write_bytes(png())
    assert "tide.md:3:" in gm.refused("tide.md", "# Tide\n\n![](../private.png)\n")


def saved(document):
    document.save(stream := BytesIO())
    return stream.getvalue()


def bold(document, words, size=None):
    run = document.add_paragraph().add_run(words)
    run.bold, run.font.size = True, size and Pt(size)


def markdown(gm, document):
    gm.take("tide.docx", saved(document))
    return gm.text("sessions/tide.md").replace("\n\n", "\n").splitlines()


def test_words_styles_become_markdown(gm):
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
    document.add_picture(BytesIO(png()))
    document.add_paragraph("The pier", "Caption")
    table = document.add_table(3, 2)
    for cell, words in zip(table._cells, ["d6", "Catch", "1", "Cod | eel", "", "Boot"], strict=True):
        cell.text = words
    table.cell(1, 0).merge(table.cell(2, 0))
    assert markdown(gm, document) == [
        "# Low Tide",
        "## Scene 1: The Pier",
        "> Fog.",
        "> A bell.",
        "- Two **oars**",
        "- [x] A wet glove",
        '![](../pictures/tide/picture-1.png "The pier")',
        "| d6 | Catch |",
        "| --- | --- |",
        "| 1 | Cod \\| eel |",
        "|  | Boot |",
    ]
    assert stored(gm, "tide/picture-1.png") == png()


def test_bold_lines_are_headings_and_the_gms_notes_do_not_run_on_from_a_handout(gm):
    document = Document()
    bold(document, "Low Tide", 20)
    for words in ("Cast", "Old Meg", "Voice: hoarse", "Scene 1 – The Pier", "Clues:", "Do not hurry."):
        bold(document, words)
    for words in ("Handout A: The Note", "URGENT", "", "GM only:", ""):
        bold(document, words) if words else document.add_paragraph("Words.")
    assert markdown(gm, document) == [
        *("# Low Tide", "## Cast", "### Old Meg", "**Voice: hoarse**"),
        *("## Scene 1 – The Pier", "**Clues:**", "**Do not hurry.**"),
        *("## Handout A: The Note", "**URGENT**", "Words.", "## GM only:", "Words."),
    ]


@pytest.mark.parametrize(
    ("mark", "font", "style", "line"),
    [
        ("☐", "Arial", "List Paragraph", "- [ ] Fog"),
        ("\uf0a8", "Wingdings", "List Paragraph", "- [ ] Fog"),
        ("\uf0a7", "Wingdings", "List Paragraph", "- Fog"),
        ("Scene %1:", "Arial", "Heading 2", "## Scene 1: Fog"),
    ],
)
def test_what_word_puts_before_a_line_is_kept(gm, mark, font, style, line):
    document = Document()
    document.add_heading("Tide", 1)
    document.part.numbering_part.element.extend(
        parse_xml(
            f'<w:x {W}><w:abstractNum w:abstractNumId="90"><w:lvl w:ilvl="0"><w:numFmt w:val="bullet"/>'
            f'<w:lvlText w:val="{mark}"/><w:rPr><w:rFonts w:ascii="{font}"/></w:rPr></w:lvl></w:abstractNum>'
            '<w:num w:numId="90"><w:abstractNumId w:val="90"/></w:num></w:x>'
        )
    )
    numbered = parse_xml(f'<w:numPr {W}><w:ilvl w:val="0"/><w:numId w:val="90"/></w:numPr>')
    document.add_paragraph("Fog", style)._p.pPr.append(numbered)
    assert markdown(gm, document)[1] == line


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
    picture = document.add_picture(BytesIO(png()))._inline
    picture.docPr.set("descr", "spoiler in alt text")
    picture.graphic.graphicData.pic.blipFill.append(parse_xml(f'<a:srcRect {nsdecls("a")} r="50000"/>'))
    said = gm.take("tide.docx", saved(document))
    assert "Come home." in gm.text("sessions/tide.md")
    assert not any(b"spoiler" in data for data in gm.contents().values())
    assert Image.open(BytesIO(stored(gm, "tide/picture-1.png"))).getcolors() == [(400, (255, 0, 0))]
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
    assert "boats.docx: at “Secret: they leak”, this" in gm.refused(
        "boats.docx", saved(document), "--as-chapter"
    )


def test_it_shows_where_each_handout_ends(gm):
    said = gm.take("ep.md", "## Handout: Note\n\nCome.\n\nAlone.\n\nSecret: forged", "--dry-run")
    assert "its last line: + “Alone.”" in said


def test_words_links_and_footnotes_stay_with_their_paragraph(gm):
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
    assert markdown(gm, document) == [
        "# Low Tide",
        "On the 3<sup>rd</sup>[, see the tides](https://example.com/a_%28b%29)[^1]",
        "[^1]: Neap.",
        "Later.",
    ]
