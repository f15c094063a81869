"""The preflight is fed a file with each fault, and the same file without it."""

from io import BytesIO

import pytest
from PIL import Image
from pypdf import PdfWriter
from pypdf.generic import NameObject, RectangleObject
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics, ttfonts
from reportlab.pdfgen.canvas import Canvas

from generator.bundled import BUNDLED
from generator.publish.preflight import check_cards, check_cover, check_interior
from generator.publish.shops import find_shops
from generator.writers import imposition, pdfx

SHOPS = find_shops([BUNDLED / "templates"])
pdfmetrics.registerFont(ttfonts.TTFont("Probe", BUNDLED / "templates/fonts/jost/Jost_400Regular.ttf"))


def made(name, draw=None, edit=None, pages=72, size=(432, 648), inner_bleed=False):
    """Make a PDF that the shop would accept, unless `draw` adds a fault to its first page or `edit` changes it."""
    shop, file = SHOPS[name], BytesIO()
    inner = 9 if shop.inner_bleed or inner_bleed else 0
    width, height = size
    canvas = Canvas(file, (width + 9 + inner, height + 18), initialFontName="Probe")
    for index in range(pages):
        left = 9 if index % 2 else inner
        canvas.setTrimBox((left, 9, left + width, 9 + height))
        if not index:
            canvas.translate(left, 9)
            canvas.drawString(80, 100, "Sound (1 0 0 rg \\")
            if draw:
                draw(canvas)
        canvas.showPage()
    canvas.save()
    writer = PdfWriter(clone_from=file)
    writer.metadata = None
    if shop.pdfx:
        data = pdfx.saved_as_pdfx(writer, "Probe")
        if not edit:
            return data
    if edit:
        edit(writer)
    return imposition.saved(writer)


def said(faults):
    return "\n".join(f"{fault.where}: {fault.message}" for fault in faults)


def words(x=100, y=200, size=10, font="Probe", cmyk=(0, 0, 0, 1)):
    def draw(canvas):
        canvas.setFont(font, size)
        canvas.setFillColorCMYK(*cmyk)
        canvas.drawString(x, y, "Hm")

    return draw


def code(operators):
    return lambda canvas: canvas.addLiteral(operators)


def picture(mode, pixels=300, colour=0):
    image = ImageReader(Image.new(mode, (pixels, pixels), colour))
    return lambda canvas: canvas.drawImage(image, 100, 200, 72, 72, mask="auto")


def shrunk_in_a_form(draw):
    def inside(canvas):
        canvas.beginForm("part")
        draw(canvas)
        canvas.endForm()
        canvas.scale(0.5, 0.5)
        canvas.doForm("part")

    return inside


@pytest.mark.parametrize("name", SHOPS)
def test_a_sound_file_has_no_faults(name):
    assert check_interior(made(name), SHOPS[name]) == []


@pytest.mark.parametrize(
    ("name", "faulty", "sound", "message"),
    [
        ("kdp", words(size=6), words(size=7), "type of 6 pt, and KDP asks for 7 pt"),
        ("kdp", shrunk_in_a_form(words(size=12)), shrunk_in_a_form(words(size=14)), "type of 6 pt"),
        ("kdp", code("0.5 w 99 99 m 200 99 l S"), code("0.75 w 99 99 m 200 99 l S"), "line of 0.5 pt"),
        ("kdp", code("0 w 99 99 m 200 99 l S"), code("0 w 99 99 50 50 re f"), "line of 0 pt"),
        ("kdp", code("99 99 50 0.5 re f"), code("99 99 50 0.75 re f"), "line of 0.5 pt"),
        (
            "kdp",
            shrunk_in_a_form(code("1 w 9 9 m 90 9 l S")),
            shrunk_in_a_form(code("2 w 9 9 m 90 9 l S")),
            "line of 0.5",
        ),
        ("kdp", code("0.95 g 9 9 9 9 re f"), code("0.9 g 9 9 9 9 re f"), "tint of 5%, and KDP asks for 10%"),
        ("kdp", words(font="Helvetica"), words(), "Helvetica is not embedded"),
        ("kdp", words(y=20), words(y=28), "the bottom margin is 0.28 in"),
        ("lulu", words(x=40), words(x=46), "the gutter is 0.57 in, and Lulu asks for 0.625 in"),
        ("lulu", picture("RGB", 299), picture("RGB", 300), "prints at 299 dpi"),
        ("lulu", picture("RGB", 601), picture("RGB", 600), "takes up to 600 dpi"),
        ("lulu", picture("RGBA", colour=(0, 0, 0, 99)), picture("RGB"), "transparency"),
        ("lulu", lambda it: it.setFillAlpha(0.5), lambda it: it.setFillAlpha(1), "transparency"),
        ("drivethru", code("1 0 0 rg"), code("0 1 1 0 k"), "RGB colour"),
        ("drivethru", shrunk_in_a_form(code("1 0 0 RG")), code("0 1 1 0 K"), "RGB colour"),
        ("drivethru", picture("RGB"), picture("CMYK"), "a picture is in RGB"),
        ("drivethru", code("0.6 0.5 0.4 1 k"), code("0.6 0.4 0.4 1 k"), "add up to 250%"),
        (
            "drivethru",
            picture("CMYK", colour=(255, 255, 0, 255)),
            picture("CMYK", colour=(255, 255, 0, 99)),
            "add up to 300%",
        ),
        ("drivethru", words(cmyk=(0.4, 0.4, 0.4, 1)), words(), "not in black ink alone"),
    ],
)
def test_a_fault_on_a_page_is_found(name, faulty, sound, message):
    (fault,) = check_interior(made(name, faulty), SHOPS[name])
    assert fault.where == "page 1"
    assert message in fault.message
    assert check_interior(made(name, sound), SHOPS[name]) == []


def without(key, part):
    return lambda writer: part(writer).pop(key)


@pytest.mark.parametrize(
    ("name", "edit", "message"),
    [
        ("kdp", lambda it: it.add_outline_item(title="One", page_number=0), "has bookmarks"),
        ("kdp", lambda it: it.add_uri(0, "about:blank", (0, 0, 9, 9)), "has annotations"),
        ("kdp", lambda it: it.add_metadata({"/Title": "One"}), "has metadata"),
        (
            "kdp",
            lambda it: it.pages[0].update({NameObject("/MediaBox"): RectangleObject((0, 9, 441, 666))}),
            "bleed is 0 in",
        ),
        ("drivethru", without("/OutputIntents", lambda it: it.root_object), "lacks an output intent"),
        ("drivethru", without("/Trapped", lambda it: it._info), "trapping"),
        ("drivethru", without("/Title", lambda it: it._info), "a title"),
        ("drivethru", without("/GTS_PDFXVersion", lambda it: it._info), "PDF/X version"),
        ("drivethru", without("/TrimBox", lambda it: it.pages[3]), "a trim box"),
        ("drivethru", lambda it: setattr(it, "pdf_header", "%PDF-1.7"), "version 1.3"),
        ("drivethru", lambda it: it.pages[-1].merge_page(it.pages[0]), "last page is not blank"),
    ],
)
def test_a_fault_of_the_file_is_found(name, edit, message):
    assert message in said(check_interior(made(name, edit=edit), SHOPS[name]))


@pytest.mark.parametrize(
    ("name", "trim", "interior", "pages", "message"),
    [
        ("kdp", "6x9", "colour", 70, "binds 72 or more"),
        ("kdp", "6x9", "black-and-white", 22, "binds 24 or more"),
        ("kdp", "6x9", "premium-colour", 24, ""),
        ("kdp", "letter", "black-and-white", 592, "binds up to 590"),
        ("kdp", "6x9", "black-and-white", 592, ""),
        ("drivethru", "6x9", "colour", 20, "multiples of 6"),
        ("drivethru", "letter", "colour", 20, ""),
        ("drivethru", "letter", "colour", 22, "multiples of 4"),
    ],
)
def test_page_limits_follow_the_trim_and_the_interior(name, trim, interior, pages, message):
    found = said(check_interior(made(name, pages=pages), SHOPS[name].selling(trim, interior)))
    assert message in found if message else not found


@pytest.mark.parametrize("draw", [code("1 0 0 rg"), picture("RGB", colour="red")])
def test_colour_is_a_fault_only_in_black_and_white(draw):
    assert "black-and-white" in said(check_interior(made("lulu", draw), SHOPS["lulu"], black_only=True))
    assert check_interior(made("lulu", draw), SHOPS["lulu"]) == []


def test_a_file_without_an_identifier_is_found():
    data = made("drivethru").replace(b"/ID ", b"/IX ")
    assert "lacks an identifier" in said(check_interior(data, SHOPS["drivethru"]))


def test_a_covers_words_keep_clear_of_the_folds():
    def cover(x):
        return said(check_cover(made("lulu", words(x), pages=1, size=(900, 648)), SHOPS["lulu"], 0.5))

    assert [cover(300), cover(440), cover(600)] == [""] * 3
    assert cover(400).startswith("back cover: the right margin")
    assert cover(475).startswith("front cover: the left margin")


def test_cards_keep_their_size_and_their_safe_zone():
    def cards(x, size=(180, 252)):
        data = made("drivethru", words(x), pages=2, size=size, inner_bleed=True)
        return said(check_cards(data, SHOPS["drivethru"]))

    assert cards(10) == ""
    assert "DriveThruCards asks for 0.125 in" in cards(4)
    assert "not poker size" in cards(10, (198, 342))
