"""A picture is imported as Word shows it: cropped, mirrored and turned."""

from io import BytesIO

import pytest
from docx import Document
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from PIL import ExifTags, Image

from tests.importing.word.documents import converted, markdown, notes_on
from tests.pictures import half_blue

SPACES = (
    f'{nsdecls("w", "wp", "a", "pic", "r")} xmlns:v="urn:schemas-microsoft-com:vml" xmlns:wpg="group" '
    'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
)
LEFT_HALF = 'r="50000"'


def drawn(inside):
    return f'<w:drawing><wp:anchor><wp:docPr id="1" name="a"/>{inside}</wp:anchor></w:drawing>'


def pic(crop="", turn="", size=(2, 1)):
    return (
        f'<pic:pic><pic:blipFill><a:blip r:embed="FILE"/><a:srcRect {crop}/></pic:blipFill><pic:spPr>'
        f'<a:xfrm {turn}><a:ext cx="{size[0]}" cy="{size[1]}"/></a:xfrm></pic:spPr></pic:pic>'
    )


def group(inside, turn=""):
    return f"<wpg:wgp><wpg:grpSpPr><a:xfrm {turn}/></wpg:grpSpPr>{inside}</wpg:wgp>"


def vml(crop="", style=""):
    shape = f'<v:shape style="{style}"><v:imagedata r:id="FILE" {crop}/></v:shape>'
    return f"<w:pict><v:group>{shape}</v:group></w:pict>"


def saved_twice(newer, older):
    return f"<mc:AlternateContent><mc:Choice>{newer}</mc:Choice><mc:Fallback>{older}</mc:Fallback></mc:AlternateContent>"


def holding(drawing, data=None):
    document = Document()
    file, _ = document.part.get_or_add_image(BytesIO(data or half_blue()))
    document.add_paragraph()._p.append(parse_xml(f"<w:r {SPACES}>{drawing.replace('FILE', file)}</w:r>"))
    return document


def shown(document):
    """Return the size of the one picture, and the colours of its top left and bottom right corners."""
    [file] = converted(document).pictures
    picture = Image.open(BytesIO(file.data))
    assert ExifTags.Base.Orientation not in picture.getexif()
    corners = picture.getpixel((0, 0)), picture.getpixel((picture.width - 1, picture.height - 1))
    return picture.size, *("red" if red > blue else "blue" for red, _, blue in corners)


@pytest.mark.parametrize(
    "drawing",
    [
        drawn(pic(LEFT_HALF)),
        drawn(group(group(pic(LEFT_HALF)))),
        vml('cropright=".5"'),
        vml('cropright="32768f"'),
        saved_twice(drawn(group(pic(LEFT_HALF))), vml()),
    ],
    ids=["plain", "groups", "vml", "vml fraction", "saved twice"],
)
def test_what_is_cropped_away_is_not_imported(drawing):
    assert shown(holding(drawing)) == ((20, 20), "red", "red")
    assert notes_on(holding(drawing)) == []


@pytest.mark.parametrize(
    ("drawing", "expected"),
    [
        (drawn(pic(turn='rot="5400000"')), ((20, 40), "red", "blue")),
        (drawn(pic(turn='flipH="1"')), ((40, 20), "blue", "red")),
        (drawn(group(pic(turn='flipH="1"'), 'rot="5400000"')), ((20, 40), "blue", "red")),
        (vml(style="rotation:-90"), ((20, 40), "blue", "red")),
    ],
    ids=["rotated", "mirrored", "in a rotated group", "vml"],
)
def test_a_picture_is_turned_as_in_word(drawing, expected):
    assert shown(holding(drawing)) == expected


@pytest.mark.parametrize(
    ("picture", "expected"),
    [
        (pic('r="25000"', size=(3, 2)), ((20, 30), "red", "blue")),
        (pic('r="25000"', 'rot="5400000"', size=(3, 2)), ((20, 30), "red", "blue")),
        (pic('b="50000"', size=(1, 1)), ((20, 20), "red", "red")),
    ],
    ids=["cropped as stored", "stood up by Word", "cropped upright"],
)
def test_a_cropped_photo_from_a_phone_stands_upright(picture, expected):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    Image.open(BytesIO(half_blue())).save(photo := BytesIO(), "JPEG", exif=exif, subsampling=0)
    assert shown(holding(drawn(picture), photo.getvalue())) == expected


def test_a_text_box_that_was_saved_twice_is_read_once():
    box = "<w:txbxContent><w:p><w:r><w:t>A bell.</w:t></w:r></w:p></w:txbxContent>"
    older = f"<w:pict><v:shape><v:textbox>{box}</v:textbox></v:shape></w:pict>"
    assert markdown(holding(saved_twice(drawn(box), older))) == ["A bell."]
    assert markdown(holding(older)) == ["A bell."]


def test_a_hidden_picture_and_a_shape_that_may_cover_one_are_named():
    hidden = holding(vml(style="visibility:hidden"))
    assert (converted(hidden).pictures, notes_on(hidden)) == ([], ["A hidden picture or shape is left out."])
    [note] = notes_on(holding(drawn(group(f"{pic()}<wpg:wsp/>"))))
    assert note.startswith("A drawn shape is left out.")
