"""A screen reader is given a PDF's parts in order, each with its role."""

import re
import shutil
import subprocess
from io import BytesIO

import pytest
from pypdf import PdfReader

from generator.document.stock import PAPERS
from generator.document.tree import parse
from generator.writers.pdf.pages import write_pdf
from tests.manuscripts import write_manuscript
from tests.writers.pdf.conftest import THEME

pytestmark = pytest.mark.skipif(not shutil.which("pdfinfo"), reason="needs poppler")


def structure(data):
    """Return each piece of text in reading order, with the roles around it."""
    read = subprocess.run(["pdfinfo", "-struct-text", "-"], input=data, capture_output=True, check=True)
    assert not read.stderr
    found, roles = [], []
    for indent, line in re.findall(r"(?m)^( *)(\S.*)", read.stdout.decode()):
        if line.startswith('"'):
            found.append(("/".join(roles[2 : len(indent) // 2]), line[1:-1]))
        elif not line.startswith(("/", "Object")):
            roles[len(indent) // 2 :] = [re.match(r"\w+", line)[0]]
    return found


def parts(part):
    yield part
    for kid in part["/K"]:
        if isinstance(kid := kid.get_object(), dict) and "/S" in kid:
            yield from parts(kid)


def check_whole(data):
    """Assert that the structure tree is complete, and return its parts.

    All ink must be tagged or an artifact. Every piece and annotation must have one owner, which the tree
    leads back to.
    """
    reader = PdfReader(BytesIO(data))
    tree = reader.root_object["/StructTreeRoot"]
    assert reader.pdf_header == "%PDF-1.7" and reader.root_object["/MarkInfo"]["/Marked"].value
    keyed = tree["/ParentTree"]["/Nums"]
    owners, claimed = dict(zip(keyed[::2], keyed[1::2], strict=True)), {}
    for part in parts(tree["/K"]):
        for kid in part["/K"]:
            if isinstance(kid, int):
                claimed[part.raw_get("/Pg").idnum, kid] = part.indirect_reference
            elif isinstance(kid, dict):
                own = kid["/MCID"] if "/MCID" in kid else f"annotation {kid.raw_get('/Obj').idnum}"
                claimed[kid.raw_get("/Pg").idnum, own] = part.indirect_reference
    for page in reader.pages:
        number, depth = page.indirect_reference.idnum, 0
        for operands, operator in page.get_contents().operations:
            depth += {b"BMC": 1, b"BDC": 1, b"EMC": -1}.get(operator, 0)
            assert depth == 1 or (depth == 0 and operator in (b"EMC", b"q", b"Q", b"cm"))
            if operator == b"BDC":
                piece = operands[1]["/MCID"]
                assert claimed.pop((number, piece)) == owners[page["/StructParents"]][piece]
        for mark in page.get("/Annots", ()):
            if not mark.get_object().get("/F", 0) & 2:  # unless it is hidden
                owner = owners[mark.get_object()["/StructParent"]]
                assert claimed.pop((number, f"annotation {mark.idnum}")) == owner
    assert not claimed
    return list(parts(tree["/K"]))


def test_each_kind_of_text_has_its_role_and_furniture_has_none(press):
    data = press(
        '<footer>Page <folio/></footer><h1>Title</h1><p>See <a href="https://example.org">this</a>.'
        "<footnote>Noted</footnote></p><ul><li>One<ol><li>Two</li></ol></li></ul>"
        "<table><thead><tr><th>Head</th></tr></thead><tr><td>Cell</td></tr></table>"
        "<blockquote>Loose<p>Quoted</p>Again</blockquote>"
    )
    check_whole(data)
    assert structure(data) == [
        ("H1", "Title"),
        ("P", "See "),
        ("P/Link", "this"),
        ("P", ".1"),
        ("Note", "1  Noted"),
        ("L/LI/Lbl", "•"),
        ("L/LI/LBody/P", "One"),
        ("L/LI/LBody/L/LI/Lbl", "1."),
        ("L/LI/LBody/L/LI/LBody/P", "Two"),
        ("Table/TR/TH", "Head"),
        ("Table/TR/TD", "Cell"),
        ("BlockQuote/P", "Loose"),
        ("BlockQuote/P", "Quoted"),
        ("BlockQuote/P", "Again"),
    ]


def test_what_runs_over_pages_is_one_part_with_one_head(press):
    rows = "".join(f"<tr><td>r{n}</td><td/></tr>" for n in range(80))
    data = press(
        f"<p>{'word ' * 1500}</p><table><thead><tr><th colspan='2'>Head</th></tr></thead>{rows}</table>"
    )
    roles = [part["/S"] for part in check_whole(data)]
    assert [roles.count(role) for role in ("/Sect", "/P", "/Table", "/TR", "/TD")] == [1, 1, 1, 81, 160]
    said = structure(data)
    assert "".join(text for role, text in said if role == "P").split() == ["word"] * 1500
    assert [text for role, text in said if role != "P"] == ["Head", *(f"r{n}" for n in range(80))]


def test_a_box_that_floats_is_read_where_it_was_written(press):
    data = press(
        '<p class="tall">Before</p><box class="tall floats"><p>Boxed</p></box><p>After</p>',
        ".tall: {height: 300}, .floats: {keep: float}",
    )
    assert "After" in PdfReader(BytesIO(data)).pages[0].extract_text()
    assert [text for _, text in structure(data)] == ["Before", "Boxed", "After"]


def test_dots_are_described_and_fields_are_in_the_tree(press):
    data = press(
        '<p><dots count="5" filled="3"/></p><p field="name">Ada</p><p><dots count="2" field="w"/></p>'
    )
    found = check_whole(data)
    assert [part["/Alt"] for part in found if part["/S"] == "/Figure"] == ["3 of 5 dots filled"]
    assert sum(part["/S"] == "/Form" for part in found) == 3


def test_a_book_is_tagged_whole_but_not_for_a_shop(folder):
    write_manuscript(folder, 2)
    folder.write("guide/9.md", "# Last\n\n![A grey plate](plate.png)")
    folder.run("publish", "screen", "lulu")
    found = check_whole((folder.output / "publish/screen.pdf").read_bytes())
    assert {"/TOC", "/TOCI", "/H1", "/H2", "/Note", "/Link"} <= {part["/S"] for part in found}
    assert "A grey plate" in [part.get("/Alt") for part in found if part["/S"] == "/Figure"]
    printed = PdfReader(folder.output / "publish/lulu/interior.pdf")
    assert (
        "/StructTreeRoot" not in printed.root_object
        and b"BDC" not in printed.pages[0].get_contents().get_data()
    )


def test_a_table_without_a_header_cell_is_read_as_plain_paragraphs(press):
    data = press(
        "<table><tr><td>Left</td><td/><td><p>One</p><p>Two</p></td></tr></table>"
        "<table><tr><td/><th>Dice</th></tr><tr><th>Brawl</th><td>3</td></tr></table>"
    )
    headers = [part["/A"]["/Scope"] for part in check_whole(data) if part["/S"] == "/TH"]
    assert headers == ["/Column", "/Row"]
    assert structure(data) == [
        ("Div/Div/P", "Left"),
        ("Div/Div/Div/P", "One"),
        ("Div/Div/Div/P", "Two"),
        ("Table/TR/TH", "Dice"),
        ("Table/TR/TH", "Brawl"),
        ("Table/TR/TD", "3"),
    ]


def test_headings_skip_no_level(press):
    data = press("".join(f"<h{level}>Level {level}</h{level}><p>Text</p>" for level in (2, 1, 3, 5, 3, 2, 3)))
    roles = [role for role, _ in structure(data) if role != "P"]
    assert roles == ["H1", "H1", "H2", "H3", "H2", "H2", "H3"]


def test_every_link_says_where_it_leads(press):
    data = press(
        '<h1 id="top">Top</h1><p><a href="https://example.org">A (small) café</a>, '
        '<a href="#top">the top</a> and <a href="#top"><pageref to="top"/></a></p>'
    )
    links = [link.get_object() for link in PdfReader(BytesIO(data)).pages[0]["/Annots"]]
    assert [link["/Contents"] for link in links] == ["A (small) café", "the top", "1"]


def test_every_note_has_an_id_that_leads_back_to_it(press):
    data = press("<p>Words<footnote>A note</footnote></p>" * 12)
    notes = {part["/ID"]: part.indirect_reference for part in check_whole(data) if part["/S"] == "/Note"}
    names = PdfReader(BytesIO(data)).root_object["/StructTreeRoot"]["/IDTree"]["/Names"]
    assert len(notes) == 12 and names[::2] == sorted(notes)
    assert [name.idnum for name in names[1::2]] == [notes[id].idnum for id in sorted(notes)]


def test_the_title_author_and_language_are_in_xmp_metadata():
    document = parse(
        '<document title="Tom &amp; &lt;Наташа&gt; {0}" author="Ann" lang="en-GB"><section><p>Hi</p></section></document>'
    )
    xmp = PdfReader(BytesIO(write_pdf(document, THEME, PAPERS["a5"], {}).data)).xmp_metadata
    assert xmp.dc_title == {"x-default": "Tom & <Наташа> {0}"}
    assert (xmp.dc_creator, xmp.dc_language) == (["Ann"], ["en-GB"])
