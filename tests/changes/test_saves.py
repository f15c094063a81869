"""Typing is saved into a file that others may be changing too."""

import pytest

from generator.changes.edits.whole_text import open_text
from generator.changes.saves import ChangedElsewhere, Edit, save_edit
from generator.changes.versions import keeping

FILE, TEXT = "content/sessions/tug.md", "# Tug\n\nIt is wet.\n\nIt is high.\n"


def typing(folder, apply, **options):
    text, revision = open_text(folder.root, FILE)
    return Edit(apply, revision, text, **options)


@pytest.mark.parametrize("step", ["catch_up", "replace_files"])
def test_an_outside_save_that_lands_in_the_middle_of_ours_is_merged(folder, monkeypatch, step):
    path, usual = folder.write("sessions/tug.md", TEXT), getattr(keeping, step)
    edit = typing(folder, lambda text: TEXT + "Mine.")

    def interrupted(*args, **options):
        monkeypatch.setattr(keeping, step, usual)
        path.write_text(TEXT.replace("wet", "dry"))
        return usual(*args, **options)

    monkeypatch.setattr(keeping, step, interrupted)
    save_edit(folder.root, FILE, edit)
    assert path.read_text() == TEXT.replace("wet", "dry") + "Mine."


def test_typing_that_goes_on_after_a_merged_save_keeps_the_other_side(folder):
    path = folder.write("sessions/tug.md", TEXT)
    first = typing(folder, lambda text: TEXT + "Mi", writer="tab")
    path.write_text(TEXT.replace("wet", "dry"))
    saved = save_edit(folder.root, FILE, first)
    save_edit(folder.root, FILE, Edit(lambda text: TEXT + "Mine.", saved.revision, saved.text, writer="tab"))
    assert path.read_text() == TEXT.replace("wet", "dry") + "Mine."


def test_a_tab_never_clashes_with_its_own_save_but_another_tab_does(folder):
    path = folder.write("sessions/tug.md", TEXT)
    edit = typing(folder, lambda text: TEXT.replace("wet", "dry"), writer="tab")
    save_edit(folder.root, FILE, edit)
    later = edit._replace(apply=lambda text: TEXT.replace("wet", "hot"))
    with pytest.raises(ChangedElsewhere):
        save_edit(folder.root, FILE, later._replace(writer="another"))
    save_edit(folder.root, FILE, later)
    assert "hot" in path.read_text()
