from io import BytesIO

import pytest
from PIL import Image

from generator import limits
from generator.sources.pictures import read_picture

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


def test_too_many_pixels_are_refused(refused, monkeypatch):
    monkeypatch.setattr(limits, "PICTURE_PIXELS", 99)
    assert "limit" in refused(HERO | {"me.img": saved(Image.new("1", (10, 10)), "PNG")})[0]
