"""Each shop's floors and colours, read back from what `publish` makes."""

import shutil
import subprocess
from io import BytesIO

import pypdfium2 as pdfium
import pytest
import zxingcpp
from PIL import Image, ImageChops, ImageMath
from pypdf import PdfReader

from generator.bundled import BUNDLED
from generator.document.press import Press
from generator.publish.preflight import check_interior
from generator.publish.shops import find_shops
from generator.text.isbn import isbn13
from generator.writers.pdf.file.inks import for_press
from tests.conftest import Folder
from tests.pdfs import find, text_of

TEXT = "# One\n\nHello, <u>listeners</u>.\n\n::: example Tinted\nWords.\n:::\n\n![Every hue](hues.png)"


def hues(width=1500):
    """Draw a PNG with every corner of the RGB cube and the shades between them, partly see-through."""
    ramp = Image.linear_gradient("L")
    bands = (
        ramp,
        ramp.rotate(90),
        ramp.point(lambda level: level % 32 * 255 // 31),
        ramp.point(lambda it: 156 if it > 250 else 255),
    )
    file = BytesIO()
    Image.merge("RGBA", bands).resize((width, width // 3)).save(file, "png", compress_level=1)
    return file.getvalue()


def write_book(folder):
    folder.write("guide/1.md", TEXT)
    folder.write("guide/hues.png", hues())
    return folder


@pytest.fixture
def book(folder):
    return write_book(folder)


@pytest.fixture(scope="module")
def drivethru(tmp_path_factory):
    folder = write_book(Folder(tmp_path_factory.mktemp("drivethru")))
    for number in range(2, 11):  # the shop binds no thinner book
        folder.write(f"guide/{number}.md", f"# Part {number}\n\nWords.")
    folder.write("encounters/alley.yaml", "title: Alley\nsecret: Rosebud")
    folder.write("campaign.yaml", "book: {cover: guide/hues.png}")
    folder.write("../templates/themes/default.yaml", "colours: {ink: '#14110f', night: '#000060'}")
    return folder.run("publish", "drivethru").output, folder.output / "publish/drivethru"


def separations(path, folder):
    """Yield each page's cyan, magenta, yellow and black plates, as Ghostscript makes them. 255 is solid ink."""
    if not shutil.which("gs"):
        pytest.skip("needs Ghostscript")
    subprocess.run(["gs", "-q", "-sDEVICE=tiffsep", "-r72", "-o", folder / "%03d.tif", path], check=True)
    for page in range(1, len(PdfReader(path).pages) + 1):
        plates = []
        for ink in ("Cyan", "Magenta", "Yellow", "Black"):
            with Image.open(folder / f"{page:03}({ink}).tif") as plate:
                plates.append(ImageChops.invert(plate))
        yield plates


def heaviest(plates):
    total = ImageMath.lambda_eval(
        lambda it: it["c"] + it["m"] + it["y"] + it["k"], **dict(zip("cmyk", plates, strict=True))
    )
    return total.getextrema()[1] / 2.55


@pytest.mark.parametrize("part", ["interior", "cover", "cards"])
def test_no_spot_has_more_than_240_per_cent_of_ink(drivethru, tmp_path, part):
    assert 150 < max(map(heaviest, separations(drivethru[1] / f"{part}.pdf", tmp_path))) <= 240


def test_the_same_measure_finds_too_much_ink_in_an_rgb_file(book, tmp_path):
    book.run("publish", "lulu")
    assert max(map(heaviest, separations(book.output / "publish/lulu/cover.pdf", tmp_path))) > 240


def test_black_text_is_on_the_black_plate_alone(drivethru, tmp_path):
    path = drivethru[1] / "interior.pdf"
    (word,) = find(path, "ello,")
    plates = list(separations(path, tmp_path))[word.page]
    box = word.left, plates[0].height - word.top, word.right, plates[0].height - word.bottom
    *colours, black = (plate.crop(box).getextrema()[1] for plate in plates)
    assert colours == [0, 0, 0]
    assert black > 230


@pytest.mark.parametrize("part", ["interior", "cover", "cards"])
def test_drivethrus_files_have_the_structure_of_pdfx(drivethru, part):
    path = drivethru[1] / f"{part}.pdf"
    pdf, data = PdfReader(path), path.read_bytes()
    assert data.startswith(b"%PDF-1.3")
    assert pdf.metadata["/GTS_PDFXConformance"] == "PDF/X-1a:2001"
    assert b"/Trapped /False" in data
    assert pdf.root_object["/OutputIntents"][0]["/OutputConditionIdentifier"] == "CGATS TR 001"
    assert len(pdf.trailer["/ID"]) == 2
    assert all("/TrimBox" in page and "/BleedBox" in page and "/Annots" not in page for page in pdf.pages)
    assert [key for key in (b"/DeviceRGB", b"/SMask", b"/ICCBased", b"/StructTreeRoot") if key in data] == []
    assert (b"/DeviceCMYK" in data) == (part != "cards")


def test_drivethru_gets_whole_signatures_and_the_gms_cards(drivethru):
    said, folder = drivethru
    pages = PdfReader(folder / "interior.pdf").pages
    assert len(pages) % 6 == 0
    assert not pages[-1].extract_text()
    assert [page.trimbox.left for page in pages] == [0, 9] * (len(pages) // 2)
    assert {tuple(page.mediabox) for page in PdfReader(folder / "cards.pdf").pages} == {(0, 0, 198, 270)}
    assert "Rosebud" not in text_of(folder / "cards.pdf")
    assert "For the GM only: 1 card" in said
    assert "no shop or PDF/X validator has seen it" in said


def test_blank_pages_never_bring_a_thin_book_up_to_a_shops_minimum():
    drivethru = find_shops([BUNDLED / "templates"])["drivethru"].selling("6x9", "colour")
    assert (drivethru.fewest_pages, drivethru.page_multiple) == (18, 6)
    assert [drivethru.bound(pages) for pages in (12, 13, 15, 16, 17, 18)] == [14, 14, 16, 18, 18, 24]


@pytest.mark.parametrize(
    ("trim", "interior", "most"),
    [
        ("6x9", "black-and-white", 828),
        ("6x9", "premium-colour", 828),
        ("6x9", "colour", 600),
        ("a4", "black-and-white", 780),
        ("a4", "premium-colour", 590),
        ("letter", "colour", 590),
    ],
)
def test_kdps_thickest_book_depends_on_its_trim_and_interior(trim, interior, most):
    assert find_shops([BUNDLED / "templates"])["kdp"].selling(trim, interior).most_pages == most


def test_drivethrus_spine_is_a_guess_until_it_comes_from_their_template(book):
    assert "the spine's width is a guess" in book.run("publish", "drivethru").output
    assert not (book.output / "publish/drivethru/cards.pdf").exists()
    pages = len(PdfReader(book.output / "publish/drivethru/interior.pdf").pages)
    book.write("campaign.yaml", f"book:\n  spine: {{pages: {pages}, width: 0.25 in}}")
    assert "guess" not in book.run("publish", "drivethru").output
    assert PdfReader(book.output / "publish/drivethru/cover.pdf").pages[0].mediabox.width == pytest.approx(
        900
    )
    book.write("campaign.yaml", "book:\n  spine: {pages: 96, width: 0.25 in}")
    assert "`spine:` is for 96 pages" in book.run("publish", "drivethru").output


def test_our_guide_meets_kdps_floors_only_once_it_is_set_for_kdp(sample):
    assert sample.run("publish", "kdp", "lulu").output.count("preflight: no faults") == 4
    kdp = find_shops([BUNDLED / "templates"])["kdp"]
    found = " ".join(
        it.message for it in check_interior((sample.output / "publish/lulu/interior.pdf").read_bytes(), kdp)
    )
    assert all(f"there is {fault} of" in found for fault in ("type", "a line", "a tint"))


@pytest.mark.parametrize("shop", ["lulu", "drivethru"])
def test_a_black_and_white_book_has_colour_on_its_cover_alone(book, shop):
    def coloured(part):
        with pdfium.PdfDocument(book.output / f"publish/{shop}/{part}.pdf") as pdf:
            pictures = [page.render(0.5).to_pil().convert("RGB").split() for page in pdf]
        return any(ImageChops.difference(red, green).getextrema()[1] > 12 for red, green, _ in pictures)

    book.write("campaign.yaml", "book: {interior: Black and White}")
    assert "black-and-white book" not in book.run("publish", shop).output
    assert (coloured("interior"), coloured("cover")) == (False, True)
    book.run("publish", shop, "--interior", "colour")
    assert coloured("interior")


@pytest.mark.parametrize(
    ("interior", "leaf"), [("black-and-white", 0.002252), ("colour", 0.002252), ("premium-colour", 0.002347)]
)
def test_the_spine_follows_the_interior(book, interior, leaf):
    book.run("publish", "kdp", "--interior", interior)
    inside, cover = (
        PdfReader(book.output / f"publish/kdp/{part}.pdf").pages for part in ("interior", "cover")
    )
    assert cover[0].mediabox.width / 72 == pytest.approx(12.25 + len(inside) * leaf, abs=1e-4)
    assert "no longer" not in book.run("build", "cheat-sheet").output


def test_a_thick_book_is_set_again_with_the_wider_gutter(book):
    profile = (BUNDLED / "templates/editions/lulu.yaml").read_text("utf-8")
    book.write("../templates/editions/lulu.yaml", profile.replace("60: 0.5, 150: 0.625", "4: 0.5, 150: 1.25"))
    assert "gutter" not in book.run("publish", "lulu").output
    (word,) = find(book.output / "publish/lulu/interior.pdf", "Words.")
    assert word.left / 72 > 1.375


def test_lulu_gets_no_picture_finer_than_600_dpi(book):
    book.write("guide/hues.png", hues(3600))
    assert "dpi" not in book.run("publish", "lulu").output
    pages = PdfReader(book.output / "publish/lulu/interior.pdf").pages
    (width,) = (it.image.width for page in pages for it in page.images)
    assert 2400 < width < 3000


def test_lines_are_raised_at_whatever_scale_they_are_drawn():
    code = "q 0.5 0 0 0.5 0 0 cm 1 w Q 1 w 0.2 w"
    assert for_press(code, Press(thinnest_line=0.75), 1) == "q 0.5 0 0 0.5 0 0 cm 1.50 w Q 1 w 0.75 w"
    assert for_press("1 w", Press(thinnest_line=0.75), 0.25) == "3.00 w"


def scanned(path):
    with pdfium.PdfDocument(path) as pdf:
        return [(code.format, code.text) for code in zxingcpp.read_barcodes(pdf[0].render(3).to_pil())]


def test_the_barcode_scans_where_the_shop_adds_none(book):
    book.write("campaign.yaml", "book: {isbn: 'ISBN-13: 978-0-306-40615-7'}")
    book.run("publish", "lulu", "kdp")
    cover = book.output / "publish/lulu/cover.pdf"
    assert scanned(cover) == [(zxingcpp.BarcodeFormat.EAN13, "9780306406157")]
    assert "ISBN 978-0-306-40615-7" in text_of(cover)
    assert scanned(book.output / "publish/kdp/cover.pdf") == []
    book.write("campaign.yaml", "book: {isbn: 978-0-306-40615-8}")
    assert "is not a sound ISBN" in book.run("publish", "lulu").output
    assert scanned(cover) == []


@pytest.mark.parametrize(
    ("typed", "digits"),
    [
        ("978 0 306 40615 7 (paperback)", "9780306406157"),
        ("isbn 979–10–90636–07–1", "9791090636071"),
        ("ISBN-10: 0-8044-2957-x", "9780804429573"),
        ("0-306-40615-3", None),
        ("4006381333931", None),
        ("to come", None),
    ],
)
def test_an_isbn_is_read_as_it_is_typed(typed, digits):
    assert isbn13(typed) == digits
