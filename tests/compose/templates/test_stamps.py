"""A stamp changes whenever the piece that it marks does."""

import pytest

from generator.compose.templates.stamps import Stamper


@pytest.mark.parametrize(
    "tag",
    [
        '<img src="a.png"/>',
        "<img src='a.png'/>",
        '<img\n  alt="A" src = "a.png"/>',
        'é</footer></box><p><img src="&#97;.png"/>',
    ],
)
def test_a_stamp_changes_with_its_picture_however_the_tag_is_written(tmp_path, tag):
    stamps = []
    for picture in (b"one", b"one", b"two"):
        (tmp_path / "a.png").write_bytes(picture)
        stamps.append(Stamper(tmp_path).stamped(f"{tag}<stamp/>"))
    assert stamps[0] == stamps[1] != stamps[2]
