"""Markdown documents, as sessions and chapters."""

from base64 import b64encode

import pytest

from generator.changes.versions.store import FileHistory
from generator.importing.documents.gaps import is_gap
from tests.pictures import half_blue


def stored(gm, name):
    return (gm.folder.root / "content/pictures" / name).read_bytes()


def test_markdown_becomes_a_session_named_after_its_file_with_its_pictures(gm):
    gm.file("maps/Old Pier.png", half_blue())
    embedded = b64encode(half_blue("green")).decode()
    text = "# Low Tide\r\n\r\n![Pier](maps/old%20pier.png)\r\n\r\n![][a]\r\n\r\n[a]: <data:image/png;base64,{}>\r\n"
    gm.take("Episode 3.md", text.format(embedded))
    assert gm.campaign.sessions["episode-3"].title == "Low Tide"
    assert gm.text("sessions/episode-3.md") == (
        "# Low Tide\n\n![Pier](../pictures/episode-3/old-pier.png)\n\n![][a]\n\n"
        "[a]: <../pictures/episode-3/picture-2.png>\n"
    )
    assert (stored(gm, "episode-3/old-pier.png"), stored(gm, "episode-3/picture-2.png")) == (
        half_blue(),
        half_blue("green"),
    )
    assert "Wrote" not in gm.take("Episode 3.md", text.format(embedded))


def test_a_document_with_no_title_takes_its_files_name(gm):
    gm.take("low_tide.md", "## Scene 1: The Pier\n\nFog.\n")
    assert gm.campaign.sessions["low-tide"].title == "Low tide"


def test_importing_again_shows_the_lines_and_keeps_the_gms_keys_and_the_old_text(gm):
    old = "---\nheadline: Drowned!  # for the cover\n---\n\n# Tide\n\nFog.\n\nMy own note.\n"
    gm.folder.write("sessions/tide.md", old)
    said = gm.take("tide.md", "# Tide\n\nRain.\n")
    assert "- Fog." in said and "+ Rain." in said
    assert gm.text("sessions/tide.md") == "---\nheadline: Drowned!  # for the cover\n---\n\n# Tide\n\nRain.\n"
    gm.take("tide.md", "# Tide\n\nSnow.\n")
    *_, second, first = FileHistory(gm.folder.root, "content/sessions/tide.md").versions()
    assert first.path.read_text() == old and "Rain." in second.path.read_text()
    assert list(gm.campaign.sessions) == ["tide"]


def test_a_chapter_goes_after_the_others_and_is_found_again(gm):
    gm.folder.write("guide/04-ropes.md", "# Ropes\n\nPull.\n")
    for words in ("Row.", "Row hard."):
        gm.take("boats.md", f"# Boats\n\n{words}\n", "--as-chapter")
    assert [(id, each.text) for id, each in gm.campaign.chapters.items()][1:] == [("05-boats", "Row hard.")]
    assert not gm.campaign.sessions


def test_problems_are_told_at_the_documents_own_lines(gm):
    gm.file("bad.png", b"not a picture")
    assert "tide.md:3: “bad.png” is not a JPEG" in gm.refused("tide.md", "# Tide\n\n![](bad.png)\n")
    assert "tide.md:2: the comment" in gm.refused("tide.md", "# Tide\n<!-- open\n")
    text = "No title.\n\n## Room 1\nTwo **guards** doze.\n\nWith: Nobody At All\n"
    assert "tide.md:6: " in gm.refused("tide.md", text)


@pytest.mark.parametrize("address", ["lost.png", "/img/lost.png", "C:\\Maps\\lost.png", "../lost.png"])
def test_a_picture_that_is_missing_or_outside_the_documents_folder_leaves_a_gap(gm, address):
    (gm.outside.parent / "lost.png").write_bytes(half_blue())
    said = gm.take("tide.md", f"# Tide\n\n![Map]({address})\n")
    assert "A marked gap stands where a picture was not found" in said
    assert gm.text("sessions/tide.md") == "# Tide\n\n![Map](../pictures/tide/lost.png)\n"
    assert is_gap(stored(gm, "tide/lost.png"))


def test_a_gap_is_filled_by_a_later_import_and_does_not_come_back(gm):
    text = "# Tide\n\n![Map](lost.png)\n"
    gm.take("tide.md", text)
    picture = gm.file("lost.png", half_blue())
    gm.take("tide.md", text)
    picture.unlink()
    assert "gap" not in gm.take("tide.md", f"{text}\nMore.\n").replace(str(gm.outside), "")
    assert stored(gm, "tide/lost.png") == half_blue()


def test_a_picture_that_the_campaign_has_is_no_gap(gm):
    gm.folder.write("pictures/pier.png", half_blue())
    gm.take("tide.md", "# Tide\n\n![Map](pier.png)\n")
    assert gm.text("sessions/tide.md") == "# Tide\n\n![Map](pier.png)\n"


def test_unknown_keys_are_named_in_one_line_and_warn_no_more(gm):
    said = gm.take("tide.md", "---\nmood: grim\ncanon_status: draft\ntags: [sea]\n---\n\n# Tide\n\nFog.\n")
    [line] = [line for line in said.splitlines() if "mood" in line]
    assert "“mood” and “canon_status”" in line
    assert gm.text("sessions/tide.md").startswith("---\nx-mood: grim\nx-canon_status: draft\ntags: [sea]\n")
    assert not gm.campaign.warnings


def test_a_document_whose_first_heading_becomes_a_scene_still_has_a_title(gm):
    gm.take("low_tide.md", "## Room 1\n\nFog.\n\n## Room 2\n\nRain.\n")
    session = gm.campaign.sessions["low-tide"]
    assert (session.title, len(session.encounters)) == ("Low tide", 2)
