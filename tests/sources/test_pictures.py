"""Reading a campaign's pictures, and refusing those that cannot be used."""

from base64 import b64encode
from io import BytesIO

import pytest
from PIL import Image
from pypdf import PdfReader

from generator import limits
from generator.pictures import measure_picture, read_picture
from generator.problems import Place, Refusal
from generator.sources.folder.content_paths import find_picture

HERO = {"characters/a.yaml": "name: A\nportrait: me.img"}


def saved(image, format, **options):
    stream = BytesIO()
    image.save(stream, format, **options)
    return stream.getvalue()


@pytest.fixture
def printed(folder, read):
    def printed(data, longest=100):
        portrait = read(HERO | {"me.img": data}).characters["a"].portrait
        assert portrait == "content/me.img"
        bitmap = read_picture(folder.root, portrait, longest)
        assert bitmap == read_picture(folder.root, portrait, longest)
        image = Image.open(BytesIO(bitmap.data))
        assert (*image.size, image.format.lower()) == bitmap[1:]
        return image

    return printed


def test_a_sideways_photo_comes_out_upright_small_and_bare(printed):
    photo, exif = Image.new("RGB", (600, 400), "white"), Image.Exif()
    photo.paste("black", (0, 0, 300, 400))
    exif[0x0112], exif[0x010F] = 6, "Private"
    image = printed(saved(photo, "JPEG", exif=exif, comment="Private"))
    assert image.size == (67, 100)
    assert image.getpixel((30, 10)) < (9, 9, 9) < (245, 245, 245) < image.getpixel((30, 90))
    assert not image.getexif()
    assert "comment" not in image.info


@pytest.mark.parametrize("mode", ["RGBA", "LA", "P"])
def test_transparency_is_kept(printed, mode):
    clear = Image.new(mode, (8, 8))
    assert printed(saved(clear, "PNG", **{"transparency": 0} if mode == "P" else {})).getpixel((0, 0))[3] == 0


def test_deep_greys_keep_their_tone(printed):
    assert printed(saved(Image.new("I;16", (8, 8), 257 * 100), "PNG")).getpixel((0, 0)) in (99, 100)


@pytest.mark.parametrize("format", ["JPEG", "PNG"])
def test_a_picture_cut_short_is_refused_at_its_line(refused, format):
    data = saved(Image.effect_mandelbrot((200, 200), (-2, -2, 2, 2), 50), format)
    (problem,) = refused(HERO | {"me.img": data[: len(data) // 2]})
    assert problem.startswith("characters/a.yaml:2: “me.img” is damaged")


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "GIF", "BMP"])
@pytest.mark.parametrize(
    ("size", "scaled"),
    [((300, 150), (100, 50)), ((4000, 2), (100, 1)), ((1, 3000), (1, 100)), ((1, 1), (1, 1))],
)
def test_every_format_prints_in_any_shape(printed, format, size, scaled):
    image = printed(saved(Image.new("RGB", size, "red"), format))
    assert image.size == scaled
    assert image.getpixel((0, 0)) == pytest.approx((255, 0, 0), abs=8)


@pytest.mark.parametrize("format", ["WEBP", "GIF", "PNG"])
def test_an_animation_prints_its_first_frame(printed, format):
    first, second = (Image.new("RGB", (8, 8), colour) for colour in ("red", "blue"))
    image = printed(saved(first, format, save_all=True, append_images=[second]))
    assert image.getpixel((4, 4))[:3] == pytest.approx((255, 0, 0), abs=8)


def test_a_fault_of_ours_is_not_called_damage(printed, monkeypatch):
    monkeypatch.setattr("generator.pictures._in_srgb", lambda *_: int("ours"))
    with pytest.raises(ValueError, match="ours"):
        printed(saved(Image.new("RGB", (8, 8)), "PNG"))


def test_another_format_is_not_called_damaged(refused):
    (problem,) = refused(HERO | {"me.img": saved(Image.new("RGB", (8, 8)), "TIFF")})
    assert "“me.img” is not a JPEG, PNG, WebP, GIF or BMP picture" in problem


def test_a_data_address_is_read_and_written_nowhere(folder):
    address = "data:image/png;base64," + b64encode(saved(Image.new("RGB", (8, 5)), "PNG")).decode()
    for typed in (address, address.rstrip("="), address.replace("=", "%3D")):
        assert read_picture(folder.root, find_picture(folder.root, Place(), typed))[1:] == (8, 5, "png")
    assert [path.name for path in folder.root.rglob("*")] == ["content"]


@pytest.mark.parametrize("address", ["data:", "data:image/png;base64,é", "data:image/svg+xml,<svg/>"])
def test_a_data_address_that_is_no_picture_is_refused_at_its_line(folder, address):
    with pytest.raises(Refusal, match=r"^a\.md:3: this embedded picture is not a JPEG"):
        find_picture(folder.root, Place("a.md", 3), address)


def test_too_many_pixels_are_refused(refused, monkeypatch):
    monkeypatch.setattr(limits, "PICTURE_PIXELS", 99)
    assert "limit" in refused(HERO | {"me.img": saved(Image.new("1", (10, 10)), "PNG")})[0]


def test_a_chapter_prints_pictures_from_anywhere(folder):
    folder.write("../Attachments/map.webp", saved(Image.new("RGB", (30, 20), "red"), "WEBP"))
    folder.write("guide/rule.png", saved(Image.new("RGB", (4000, 2), "green"), "PNG"))
    data = b64encode(saved(Image.effect_noise((300, 200), 50), "PNG")).decode()
    pictures = f"![](map.webp)\n\n![](rule.png)\n\n![][one]\n\n[one]: <data:image/png;base64,{data}>\n"
    folder.write("guide/a.md", f"# A\n\n{pictures}")
    folder.run("build", "guide")
    pages = PdfReader(folder.output / "guide.pdf").pages
    assert sorted(found.image.size for page in pages for found in page.images) == [
        (30, 20),
        (300, 200),
        (1800, 1),
    ]
    assert not any(data.encode() in path.read_bytes() for path in folder.output.rglob("*") if path.is_file())


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize("orientation", [1, 3, 6, 8])
@pytest.mark.parametrize("size", [(33, 7), (1001, 333), (2, 900)])
def test_a_picture_measures_as_it_reads(folder, kind, orientation, size):
    exif = Image.Exif()
    exif[0x0112] = orientation
    Image.new("RGB", size).save(folder.root / "a.img", kind, exif=exif)
    assert measure_picture(folder.root, "a.img", 200)[1:3] == read_picture(folder.root, "a.img", 200)[1:3]
