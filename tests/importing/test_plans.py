"""The plan, as the app uses it, and files that must be refused."""

import struct
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from PIL import Image

from generator import limits
from generator.importing import NamedFile, apply_import, plan_import
from generator.problems import Refusal

PARTY = NamedFile("party.csv", b"Name,Str\nAl,3\n")


def test_dropped_files_are_planned_as_data_and_then_applied(gm):
    Image.new("L", (4, 4)).save(picture := BytesIO(), "PNG")
    story = NamedFile("tide.md", b"---\ncharacters: [al]\n---\n# Tide\n\n![](maps/pier.png)\n")
    plan = plan_import(gm.folder.root, [story, NamedFile("pier.png", picture.getvalue()), PARTY])
    assert [[(each.noun, each.id, each.is_new) for each in file.outcomes] for file in plan.files] == [
        [("session", "tide", True)],
        [("hero", "al", True)],
    ]
    assert ("strength", None, 3) in plan.files[1].outcomes[0].differences
    assert not gm.contents()
    assert set(apply_import(plan)) == {
        "content/characters/al.yaml",
        "content/pictures/tide/pier.png",
        "content/sessions/tide.md",
    }
    assert gm.campaign.sessions["tide"].characters == ("al",)


def test_one_bad_file_stops_them_all(gm):
    plan = plan_import(
        gm.folder.root, [PARTY, NamedFile("more.csv", b"Name,Str\nBo,x\n"), NamedFile("a.odt", b"")]
    )
    assert [problem[:2] for problem in plan.problems] == [("a.odt", 0), ("more.csv", 2)]
    with pytest.raises(Refusal):
        apply_import(plan)
    assert not gm.contents()


def test_an_edit_made_while_the_plan_was_shown_is_never_overwritten(gm):
    gm.folder.write("characters/al.yaml", "name: Al\nstrength: 1\n")
    plan = plan_import(gm.folder.root, [PARTY])
    gm.folder.write("characters/al.yaml", "name: Al\nstrength: 2\n")
    with pytest.raises(Refusal, match="has changed since you were shown"):
        apply_import(plan)
    gm.folder.write("characters/al.yaml", "name: Al  # new\nstrength: 1\n")
    apply_import(plan)
    assert gm.text("characters/al.yaml").startswith("name: Al  # new\nstrength: 3\n")


def test_the_changes_are_shown_before_the_question(gm):
    path = gm.file(*PARTY[:2])
    said = gm.folder.run("import", path, input="n\n").output
    assert said.index("strength: + 3") < said.index("Write these changes?")
    assert "strength: + 3" in gm.folder.run("import", path, "--dry-run").output
    assert not gm.contents()


def zipped(name, data):
    with ZipFile(saved := BytesIO(), "w", ZIP_DEFLATED) as archive:
        archive.writestr(name, data)
    return saved.getvalue()


def declaring(archive, size):
    at = archive.index(b"PK\x01\x02") + 24
    return archive[:at] + struct.pack("<I", size) + archive[at + 4 :]


@pytest.mark.parametrize("suffix", [".docx", ".xlsx", ".ods"])
def test_an_archive_that_would_swell_is_refused_unread(gm, suffix):
    name, small = f"big{suffix}", zipped("word/document.xml", b" " * 100_000)
    assert "limit of 100 MB" in gm.refused(name, declaring(small, 4_000_000_000))
    assert "limit of 10 MB of text" in gm.refused(name, declaring(small, limits.ARCHIVE_XML_BYTES + 1))
    assert "is damaged" in gm.refused(name, declaring(small, 10))
    assert "is damaged" in gm.refused(
        name, zipped("word/document.xml", '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>')
    )
    assert "is damaged" in gm.refused(name, small[:-30])
    assert "password" in gm.refused(name, b"\xd0\xcf\x11\xe0" + bytes(600))
