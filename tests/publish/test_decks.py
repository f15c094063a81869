"""The deck for card printers and for Tabletop Simulator."""

import pypdfium2 as pdfium
from PIL import Image, ImageChops, ImageStat

from tests.pdfs import page_texts


def write_scenes(folder, count):
    folder.write(
        "encounters/all.yaml", "".join(f"- title: Scene {n} {'M' * (n % 9)}\n" for n in range(count))
    )


def difference(one, other):
    small = (image.convert("L").resize((50, 70), Image.Resampling.BOX) for image in (one, other))
    return ImageStat.Stat(ImageChops.difference(*small)).mean[0]


def test_single_cards_come_back_then_face_with_bleed(folder):
    write_scenes(folder, 3)
    folder.run("publish", "cards", "card-images")
    path = folder.output / "publish/cards.pdf"
    texts = page_texts(path)
    assert len(set(texts[::2])) == 1
    assert [f"Scene {count}" in text for count, text in enumerate(texts[1::2])] == [True] * 3
    pictures = sorted((folder.output / "publish/card-images").iterdir())
    assert [picture.stem for picture in pictures] == ["back", "face-001", "face-002", "face-003"]
    with pdfium.PdfDocument(path) as pdf:
        assert {page.get_size() for page in pdf} == {(198, 270)}
        for picture, index in zip(pictures, (0, 1, 3, 5), strict=True):
            with Image.open(picture) as image:
                assert (image.size, image.mode) == ((825, 1125), "RGB")
                assert difference(image, pdf[index].render(scale=824.99 / 198).to_pil()) < 0.3
                if index:
                    left, top, right, bottom = ImageChops.invert(image).getbbox()
                    assert min(left, top, 825 - right, 1125 - bottom) >= 75


def test_tabletop_sheets_keep_to_the_limits_and_end_with_the_back(folder):
    write_scenes(folder, 70)
    said = folder.run("publish", "tabletop").output
    assert "width 10, height 7, number 69" in said
    assert "width 2, height 2, number 1" in said
    made = folder.output / "publish/tabletop"
    with Image.open(made / "faces-1-10x7-69-cards.png") as sheet, Image.open(made / "back.png") as back:
        assert sheet.mode == "RGB"
        assert max(sheet.size) <= 4096
        width, height = sheet.width / 10, sheet.height / 7
        *_, face, last = (sheet.crop((x * width, 6 * height, (x + 1) * width, 7 * height)) for x in range(10))
        assert back.size == (750, 1050)
        assert difference(last, back) < 3 < difference(face, back)


def test_the_pictures_of_a_deleted_card_go(folder):
    write_scenes(folder, 2)
    folder.run("publish", "card-images")
    write_scenes(folder, 1)
    folder.run("publish", "card-images")
    assert sorted(path.stem for path in folder.output.rglob("*.png")) == ["back", "face-001"]


def test_a_campaign_with_no_encounters_has_no_deck(folder):
    assert "nothing for them yet: cards and tabletop" in folder.run("publish", "cards", "tabletop").output
    assert not (folder.output / "publish").exists()
