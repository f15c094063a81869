"""A build with nothing to do reads no campaign, and never takes a change for nothing."""

import os
from io import BytesIO

import pytest
from PIL import Image

from generator.build import load
from tests.pdfs import text_of


def picture(shade):
    Image.new("L", (40, 40), shade).save(data := BytesIO(), "PNG")
    return data.getvalue()


@pytest.fixture
def built(folder):
    folder.write("../art/ada.png", picture(0))
    folder.write("characters/ada.yaml", "name: Ada\nportrait: art/ada.png\n")
    folder.run("build", "sheets")
    return folder


def test_nothing_is_read_if_nothing_has_changed(built, monkeypatch):
    monkeypatch.setattr(load, "load_with_faults", None)
    assert built.run("build", "sheets").output.startswith("Wrote 0 files")


def test_an_edit_that_keeps_the_size_and_the_time(built):
    path = built.root / "content/characters/ada.yaml"
    before = path.stat()
    path.write_text(path.read_text().replace("Ada", "Ida"))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    built.run("build", "sheets")
    assert "Ida" in text_of(built.output / "sheets/ada.pdf")


@pytest.mark.parametrize(
    ("file", "content"),
    [
        ("../art/ada.png", picture(200)),
        ("characters/new.yaml", "name: Bo"),
        ("rules.yaml", "test: {target: 13}"),
        ("../templates/themes/default.yaml", "colours: {accent: '#123456'}"),
        ("../output/sheets/ada.pdf", "Torn"),
    ],
)
def test_any_other_change(built, file, content):
    built.write(file, content)
    assert built.run("build", "sheets").output.startswith("Wrote 1 file")


def test_other_options_and_a_deleted_file(built):
    assert built.run("build", "sheets", "--paper", "letter").output.startswith("Wrote 1 file")
    assert built.run("build", "sheets").output.startswith("Wrote 1 file")
    (built.output / "sheets/ada.pdf").unlink()
    assert built.run("build", "sheets").output.startswith("Wrote 1 file")


def test_a_warning_is_given_each_time(built):
    built.write("characters/empty.yaml", "")
    assert all("is empty" in built.run("build", "sheets").stderr for _ in range(2))
