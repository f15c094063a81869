"""Chapters that are left out of the guide as drafts."""

import pytest

from tests.pdfs import text_of

NOTES = "# The Mayor\n\nGM: the mayor is the killer.\n"


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("guide/_gm-notes.md", NOTES),
        ("guide/_drafts/mayor.md", NOTES),
        ("guide/mayor.md", f"---\ndraft: true\n---\n{NOTES}"),
        ("guide/mayor.md", f"\ufeff---\r\nPublish:  False \r\n---\r\n{NOTES}"),
    ],
)
def test_a_draft_is_left_out_of_the_guide_and_named(folder, file, text):
    folder.write("guide/city.md", "---\ndraft: false\n---\n# Our City\n\nIt rains.\n")
    folder.write(file, text)
    for _ in range(2):
        assert f"Left out of the guide, as drafts: content/{file}." in folder.run("build", "guide").stdout
    printed = text_of(folder.output / "guide.pdf")
    assert "It rains." in printed
    assert "mayor" not in printed.lower()


def test_a_campaign_with_only_drafts_has_the_standard_guide(read):
    assert "00-welcome" in read({"guide/_notes.md": NOTES}).chapters
