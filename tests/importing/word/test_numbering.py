"""Lists and headings have the numbers that Word shows."""

import pytest
from docx import Document
from docx.oxml import parse_xml

from tests.importing.word.documents import W, markdown


def numbered(*levels, font="Arial", start=1):
    """Return a document with two lists of these levels. List 90 counts on, and list 91 starts again at 1."""
    document = Document()
    rules = "".join(
        f'<w:lvl w:ilvl="{depth}"><w:start w:val="{start}"/><w:numFmt w:val="{form}"/>'
        f'<w:lvlText w:val="{text}"/><w:rPr><w:rFonts w:ascii="{font}"/></w:rPr></w:lvl>'
        for depth, (form, text) in enumerate(levels)
    )
    again = '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride>'
    document.part.numbering_part.element.extend(
        parse_xml(
            f'<w:x {W}><w:abstractNum w:abstractNumId="90">{rules}</w:abstractNum>'
            '<w:num w:numId="90"><w:abstractNumId w:val="90"/></w:num>'
            f'<w:num w:numId="91"><w:abstractNumId w:val="90"/>{again}</w:num></w:x>'
        )
    )
    return document


def add(document, words, style="List Paragraph", depth=0, id=90):
    paragraph = document.add_paragraph(words, style)
    paragraph._p.pPr.append(
        parse_xml(f'<w:numPr {W}><w:ilvl w:val="{depth}"/><w:numId w:val="{id}"/></w:numPr>')
    )
    return paragraph


@pytest.mark.parametrize(
    ("form", "mark", "font", "style", "line"),
    [
        ("bullet", "☐", "Arial", "List Paragraph", "- [ ] Fog"),
        ("bullet", "☑", "Arial", "List Paragraph", "- [x] Fog"),
        ("bullet", "\uf0a8", "Wingdings", "List Paragraph", "- [ ] Fog"),
        ("bullet", "\uf0fe", "Wingdings", "List Paragraph", "- [x] Fog"),
        ("bullet", "\uf0a7", "Wingdings", "List Paragraph", "- Fog"),
        ("bullet", "o", "Courier New", "List Paragraph", "- Fog"),
        ("decimal", "%1.", "Arial", "List Paragraph", "4. Fog"),
        ("lowerLetter", "%1)", "Arial", "List Paragraph", "d) Fog"),
        ("decimal", "Scene %1:", "Arial", "Heading 2", "## Scene 4: Fog"),
        ("decimal", "%1.", "Arial", "Heading 2", "## 4. Fog"),
        ("upperLetter", "Handout %1", "Arial", "Heading 2", "## Handout D Fog"),
        ("upperRoman", "Act %1:", "Arial", "Heading 1", "# Act IV: Fog"),
        ("cardinalText", "Part %1:", "Arial", "Heading 1", "# Part Four: Fog"),
    ],
)
def test_what_word_puts_before_a_line_is_kept(form, mark, font, style, line):
    document = numbered((form, mark), font=font, start=4)
    add(document, "Fog", style)
    assert markdown(document) == [line]


def test_a_list_goes_on_after_a_paragraph_and_starts_again_only_where_it_is_told_to():
    document = numbered(("decimal", "%1."), ("decimal", "%2."))
    add(document, "Knock")
    add(document, "twice", depth=1)
    document.add_paragraph("Wait.")
    add(document, "Enter")
    add(document, "slowly", depth=1)
    document.add_paragraph("Later.")
    add(document, "Leave", id=91)
    add(document, "Run", id=91)
    assert markdown(document) == [
        *("1. Knock", "   1. twice", "Wait.", "2. Enter", "   1. slowly", "Later.", "1. Leave", "2. Run")
    ]


def test_a_subheading_has_the_number_of_the_heading_above_it():
    document = numbered(("decimal", "%1"), ("decimal", "%1.%2"))
    for words, depth in (("Deck", 0), ("Bridge", 1), ("Hold", 0), ("Boiler", 1), ("Bilge", 1)):
        add(document, words, f"Heading {depth + 1}", depth)
    assert markdown(document) == ["# 1 Deck", "## 1.1 Bridge", "# 2 Hold", "## 2.1 Boiler", "## 2.2 Bilge"]


def test_a_task_is_ticked_by_striking_it_out_or_by_a_symbol():
    document = numbered(("bullet", "☐"))
    add(document, "A glove").runs[0].font.strike = True
    symbol = parse_xml(f'<w:r {W}><w:sym w:font="Wingdings" w:char="F0FE"/></w:r>')
    document.add_paragraph(" A key")._p.insert(0, symbol)
    assert markdown(document) == ["- [x] A glove", "- [x] A key"]
