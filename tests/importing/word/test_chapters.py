"""A Word file for the guide becomes a chapter for each Heading 1."""

from io import BytesIO

import pytest
from docx import Document

from tests.importing.word.documents import saved
from tests.pictures import half_blue


def book(titles, title=""):
    document = Document()
    if title:
        document.add_heading(title, 0)
    for each in titles:
        document.add_heading(each, 1)
        document.add_heading("Rules", 2)
        document.add_paragraph(f"About {each}.")
    document.add_picture(BytesIO(half_blue()))
    return saved(document)


@pytest.mark.parametrize("title", ["", "The Book of Boats"])
def test_thirty_top_headings_are_thirty_chapters_in_order(gm, title):
    titles = [f"Chapter {number}" for number in range(1, 31)]
    gm.take("boats.docx", book(titles, title), "--as-chapter")
    chapters = list(gm.campaign.chapters.values())
    assert [chapter.title for chapter in chapters] == titles
    assert chapters[0].text == "## Rules\n\nAbout Chapter 1."
    assert "picture-1.png" in chapters[-1].text
    assert "Wrote" not in gm.take("boats.docx", book(titles, title), "--as-chapter")


def test_chapters_with_one_title_or_with_numbers_go_after_those_of_the_guide(gm):
    gm.folder.write("guide/04-ropes.md", "# Ropes\n\nPull.\n")
    gm.take("boats.docx", book(["1. Oars", "Notes", "Notes"]), "--as-chapter")
    assert [chapter.title for chapter in gm.campaign.chapters.values()] == [
        "Ropes",
        "1. Oars",
        "Notes",
        "Notes",
    ]


def test_a_file_with_an_id_stays_one_chapter(gm):
    gm.take("boats.docx", book(["Oars", "Sails"], "Boats"), "--as-chapter", "--as", "boats")
    assert [chapter.title for chapter in gm.campaign.chapters.values()] == ["Boats"]
