"""The GM's comments outlast an import, and a player's words never become one."""

import pytest

from generator.importing.filled_sheets import importer
from generator.sources.forms.returned_form import read_form
from tests.importing.filled_sheets.viewer import fill

YAML = """\
name: Ada <!-- alias -->
experience: 12 %%owes 2%%
skills:
  Fly %%badly%%: 3
  Climb: {dots: 1, damage: 2 %%or 3%%}
equipment:
  - Rope <!-- frayed -->
  - <!-- a bomb -->
  - Lamp
background: |
  She flew. <!-- a forgery --> She fell.

  %%Over
  two lines%%
"""
MARKDOWN = """\
<!-- Ada is an alias -->
# Ada

<!-- a long
one --> She flew. <!-- a forgery --> She fell.

%%a trap%%
"""
COMMENTS = [
    "alias",
    "owes 2",
    "badly",
    "or 3",
    "frayed",
    "a bomb",
    "a forgery",
    "two lines",
    "a long",
    "a trap",
]


def returned(folder, **typed):
    folder.run("build", "fillable")
    return fill(folder.output / "fillable/ada.pdf", folder.root / "back.pdf", **typed)


@pytest.mark.parametrize("story", ["She flew. She rose.", "", "100%% sure <!-- me"])
@pytest.mark.parametrize(
    ("suffix", "text"),
    [("yaml", YAML), ("md", MARKDOWN), ("md", MARKDOWN.replace("\n", "\r\n"))],
    ids=["yaml", "md", "crlf"],
)
def test_comments_outlast_an_import_and_its_undoing(table, suffix, text, story):
    table.file.unlink()
    table.file = table.folder.write(f"characters/ada.{suffix}", text)
    typed = {"story": story, "name": "Ida", "experience": 2}
    typed |= {"skill_1_name": "Pilot", "skill_2_name": "", "equipment_1": ""} if suffix == "yaml" else {}
    comments = [comment for comment in COMMENTS if comment in text]
    table.take(returned(table.folder, **typed))
    for expected in (story, "She flew. She fell."):
        assert table.hero().background == expected
        assert [comment for comment in comments if table.text.count(comment) != 1] == []
        assert [comment for comment in comments if comment in str(table.hero())] == []
        table.run("undo", "ada", status=0 if table.hero().history else 1)


def test_a_new_heros_words_stay_words(table):
    table.take(table.returned(form="blank", name="Kit", story="A %%real%% hero.\n\n<!-- truly"))
    assert table.hero("kit").background == "A %%real%% hero.\n\n<!-- truly"


def test_comments_on_a_form_of_the_first_release_stay_hidden(table, monkeypatch):
    table.file.write_text("name: Ada\nbackground: She flew. <!-- a forgery -->\n")
    path = returned(table.folder, story="She flew far. <!-- a forgery -->")
    form = read_form(path.name, path.read_bytes())
    early = form._replace(made=form.made | {"story": "She flew. <!-- a forgery -->"}, shows_comments=True)
    monkeypatch.setattr(importer, "read_form", lambda name, data: early)
    table.take(path)
    assert (table.hero().background, table.text.count("<!-- a forgery -->")) == ("She flew far.", 1)
