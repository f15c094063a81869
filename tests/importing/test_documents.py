"""Markdown documents, as sessions and chapters."""

from base64 import b64encode
from io import BytesIO

from PIL import Image


def png(colour="red"):
    picture = Image.new("RGB", (40, 20), colour)
    picture.paste("blue", (20, 0, 40, 20))
    picture.save(saved := BytesIO(), "PNG")
    return saved.getvalue()


def stored(gm, name):
    return (gm.folder.root / "content/pictures" / name).read_bytes()


def test_markdown_becomes_a_session_named_after_its_file_with_its_pictures(gm):
    gm.file("maps/Old Pier.png", png())
    embedded = b64encode(png("green")).decode()
    text = "# Low Tide\r\n\r\n![Pier](maps/old%20pier.png)\r\n\r\n![][a]\r\n\r\n[a]: <data:image/png;base64,{}>\r\n"
    gm.take("Episode 3.md", text.format(embedded))
    assert gm.campaign.sessions["episode-3"].title == "Low Tide"
    assert gm.text("sessions/episode-3.md") == (
        "# Low Tide\n\n![Pier](../pictures/episode-3/old-pier.png)\n\n![][a]\n\n"
        "[a]: <../pictures/episode-3/picture-2.png>\n"
    )
    assert (stored(gm, "episode-3/old-pier.png"), stored(gm, "episode-3/picture-2.png")) == (
        png(),
        png("green"),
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
    assert gm.text("sessions/tide.md.bak") == old and "Rain." in gm.text("sessions/tide.md.2.bak")
    assert list(gm.campaign.sessions) == ["tide"]


def test_a_chapter_goes_after_the_others_and_is_found_again(gm):
    gm.folder.write("guide/04-ropes.md", "# Ropes\n\nPull.\n")
    for words in ("Row.", "Row hard."):
        gm.take("boats.md", f"# Boats\n\n{words}\n", "--as-chapter")
    assert [(id, each.text) for id, each in gm.campaign.chapters.items()][1:] == [("05-boats", "Row hard.")]
    assert not gm.campaign.sessions


def test_problems_are_told_at_the_documents_own_lines(gm):
    said = gm.refused("tide.md", "No title.\n\n![Map](lost.png)\n")
    assert "tide.md:3: there is no file “lost.png”; put the picture beside the document" in said
    gm.file("bad.png", b"not a picture")
    assert "tide.md:3: “bad.png” is not a JPEG" in gm.refused("tide.md", "# Tide\n\n![](bad.png)\n")
    assert "tide.md:2: the comment" in gm.refused("tide.md", "# Tide\n<!-- open\n")


def test_no_picture_is_taken_from_outside_the_documents_folder(gm):
    (gm.outside.parent / "private.png").write_bytes(png())
    assert "tide.md:3:" in gm.refused("tide.md", "# Tide\n\n![](../private.png)\n")


def test_it_shows_where_each_handout_ends(gm):
    said = gm.take("ep.md", "## Handout: Note\n\nCome.\n\nAlone.\n\nSecret: forged", "--dry-run")
    assert "its last line: + “Alone.”" in said
