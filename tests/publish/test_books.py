"""The booklet and the print shops' files."""

import re

import pypdfium2 as pdfium
import pytest
from pypdf import PdfReader

from generator.bundled import BUNDLED
from generator.writers.imposition import folded
from tests.manuscripts import picture, write_manuscript
from tests.pdfs import find, squeezed, text_of


@pytest.fixture
def short(folder):
    folder.write("guide/1.md", "# One\n\nHello.")
    return folder


def inches(box):
    return [round(float(edge) / 72, 3) for edge in box]


def test_blanks_go_inside_the_back_cover():
    assert folded(8) == [(7, 0), (1, 6), (5, 2), (3, 4)]
    assert folded(6) == [(5, 0), (1, None), (None, 2), (3, 4)]


@pytest.mark.parametrize(("paper", "size"), [("a4", (842, 595)), ("letter", (792, 612))])
def test_a_folded_booklet_reads_in_order(folder, paper, size):
    write_manuscript(folder, 2)
    said = folder.run("publish", "booklet", "--paper", paper).output
    path = folder.output / "publish/booklet.pdf"
    with pdfium.PdfDocument(path) as pdf:
        assert tuple(map(round, pdf[0].get_size())) == size
        feet = [
            [page.get_textpage().get_text_bounded(x, 30, x + size[0] / 2, 51) for x in (0, size[0] / 2)]
            for page in pdf
        ]
    inwards = [foot[1 - side % 2] for side, foot in enumerate(feet)]
    outwards = [foot[side % 2] for side, foot in enumerate(feet)][::-1]
    folios = [int(foot) for foot in inwards + outwards if foot.isdigit()]
    assert folios == list(range(1, len(folios) + 1))
    assert len(folios) > 10
    assert len(feet) % 2 == 0
    assert f"{len(feet) * 2} pages on {len(feet) // 2} sheets" in said
    assert "flip on the short edge" in said
    assert PdfReader(path).viewer_preferences["/Duplex"] == "/DuplexFlipShortEdge"


def test_each_shop_gets_its_own_bleed_and_spine(folder):
    write_manuscript(folder, 16)
    said = folder.run("publish", "lulu", "kdp").output
    assert said.count("preflight: no faults") == 4
    lulu, kdp = (PdfReader(folder.output / f"publish/{shop}/interior.pdf").pages for shop in ("lulu", "kdp"))
    assert len(lulu) == len(kdp) > 80
    assert len(lulu) % 2 == 0
    assert inches(lulu[0].mediabox) == [0, 0, 6.25, 9.25]
    assert inches(kdp[0].mediabox) == inches(kdp[-1].mediabox) == [0, 0, 6.125, 9.25]
    assert inches(kdp[0].trimbox) == [0, 0.125, 6, 9.125]
    assert inches(kdp[-1].trimbox) == [0.125, 0.125, 6.125, 9.125]
    for shop, spine in (("lulu", len(lulu) / 444 + 0.06), ("kdp", len(kdp) * 0.002252)):
        path = folder.output / f"publish/{shop}/cover.pdf"
        (cover,) = PdfReader(path).pages
        assert inches(cover.mediabox) == [0, 0, round(12.25 + spine, 3), 9.25]
        assert f"spine {spine:.3f} in" in said
        lettering, title = find(path, "PLAYERS")[-1], find(path, "Players")[-1]
        assert 6.125 + 1 / 16 <= lettering.left / 72 < lettering.right / 72 <= 6.125 + spine - 1 / 16
        assert title.left / 72 > 6.125 + spine


def test_the_covers_colour_reaches_the_edge_of_the_bleed(short):
    short.run("publish", "lulu")
    with pdfium.PdfDocument(short.output / "publish/lulu/cover.pdf") as pdf:
        image = pdf[0].render().to_pil().convert("L")
    assert image.crop((0, 0, image.width - 1, 8)).getextrema()[1] < 40
    words = find(short.output / "publish/lulu/cover.pdf", "PLAYERS")
    assert not [it for it in words if 6 < it.left / 72 < 6.3]  # too thin for lettering


def test_kdp_gets_no_bookmarks_links_metadata_or_transparency(short):
    short.write("guide/glass.png", picture(1500, 300, "LA"))
    short.write("guide/2.md", "# Two\n\n[One](1.md)\n\n![Glass](glass.png)")
    short.run("publish", "kdp", "screen")
    for name, has in (("screen", True), ("kdp/interior", False), ("kdp/cover", False)):
        path = short.output / f"publish/{name}.pdf"
        pdf = PdfReader(path)
        annotated = any(page.annotations for page in pdf.pages)
        assert [bool(pdf.outline), annotated, bool(pdf.metadata), b"/SMask" in path.read_bytes()] == [has] * 4


def test_the_preflight_names_the_page_and_the_rule(short):
    short.write("guide/1.md", "# One\n\nHello.\n\n## Too near the gutter\n\nHello.")
    short.write("guide/small.png", picture(400, 200))
    short.write("guide/2.md", "# Two\n\n![Coarse](small.png)")
    short.write(
        "../templates/themes/default.yaml",
        "styles: {.chapter: {mirror: no, margin: 0.6in 0.6in 0.6in 0.3in}}",
    )
    said = short.run("publish", "lulu").output
    page = find(short.output / "publish/lulu/interior.pdf", "Coarse")[0].page + 1
    assert "preflight: not ready" in said
    assert re.search(r"too few pages: \d+, and Lulu binds 32 or more", said)
    assert (
        f"page {page} (numbered 2): a picture of 400 × 200 pixels prints at 96 dpi, and Lulu asks for 300"
        in said
    )
    assert re.search(
        rf"page {page - 1} \(numbered 1\): the gutter is 0.[23]\d in, and Lulu asks for 0.5 in", said
    )


def test_a_sharp_picture_stays_sharp(short):
    short.write("guide/wide.png", picture(2600, 300))
    short.write("campaign.yaml", "book: {cover: guide/wide.png, trim: letter}")
    assert re.search(r"cover.pdf.*no faults", short.run("publish", "lulu").output)


def test_a_campaign_adds_a_shop_with_one_file(short):
    profile = (
        (BUNDLED / "templates/editions/lulu.yaml").read_text("utf-8").replace("name: Lulu", "name: Corner")
    )
    short.write("../templates/editions/corner.yaml", profile.replace("fewest_pages: 32", "fewest_pages: 4"))
    assert short.run("publish", "Corner").output.count("no faults") == 2
    assert "HELLO." in squeezed(text_of(short.output / "publish/corner/interior.pdf"))
    short.write("../templates/editions/corner.yaml", profile.replace("dpi:", "dpis:"))
    assert re.search(r"templates/editions/corner.yaml:\d+: .*“dpi”", short.run("publish", status=1).output)


def test_only_the_named_editions_are_made_and_always_alike(short, tmp_path):
    short.run("publish", "booklet", "drivethru")
    short.run("publish", "drivethru", "booklet", "--out", tmp_path / "again")
    names = sorted(path.relative_to(short.output).as_posix() for path in short.output.rglob("*.pdf"))
    assert names == ["publish/booklet.pdf", "publish/drivethru/cover.pdf", "publish/drivethru/interior.pdf"]
    assert all(
        (short.output / name).read_bytes() == (tmp_path / "again" / name).read_bytes() for name in names
    )
    assert "did you mean “lulu”?" in short.run("publish", "lullu", status=2).output


def test_a_mistake_leaves_earlier_editions_whole(short):
    short.run("publish", "screen")
    before = (short.output / "publish/screen.pdf").read_bytes()
    short.write("guide/1.md", "# One\n\n![Lost](nowhere.png)")
    assert "content/guide/1.md:3" in short.run("publish", "screen", status=1).output
    assert (short.output / "publish/screen.pdf").read_bytes() == before
