"""What is kept, for how long, and how it is had back."""

from datetime import UTC, datetime, timedelta

import pytest

from generator.changes.edits.keys import ItemKeys
from generator.changes.edits.whole_text import save_text
from generator.changes.versions import Cause, keep_version, outside_changes, store, thinning, write_files
from generator.changes.versions.kept_items import deleted_items, versions_of
from generator.changes.versions.outside_changes import OutsideChanges
from generator.changes.versions.overwritten import answer_lost_typing, lost_typing
from generator.changes.versions.restoring import bring_back, remove_for_good, restore_version
from generator.changes.versions.store import FileHistory
from generator.sources.loader import load

FILE, HEROES = "content/sessions/tug.md", "content/characters/all.yaml"
TUG = "# Tug\n\nIda waits on the dock.\n"
THREE = "# Ours\n- name: Ann\n  player: Al  # late\n\n- name: Bo\n  player: Bea\n- name: Cy\n"


@pytest.fixture
def clock(monkeypatch):
    """Give the history a clock that moves only when it is called with a length of time."""
    times = [datetime(2027, 1, 1, tzinfo=UTC)]
    monkeypatch.setattr(store, "now", lambda: times[-1])
    return lambda **length: times.append(times[-1] + timedelta(**length))


def kept(folder, file=FILE):
    return [(version.cause, version.text()) for version in FileHistory(folder.root, file).versions()]


def unchanged(file, text):
    return text


def follow(follower, folder):
    paths = [path for path in folder.root.glob("content/*/*.*") if path.is_file()]
    follower.follow(folder.root, {str(path): path.read_bytes() for path in paths})


def test_typing_keeps_the_text_that_it_began_with_and_then_one_every_five_minutes(folder, clock):
    folder.write("sessions/tug.md", TUG)
    for minute in range(11):
        save_text(folder.root, FILE, TUG + "x" * (minute + 1))
        clock(minutes=1)
    assert kept(folder) == [(Cause.EDIT, TUG + "x" * letters) for letters in (10, 5, 0)]


def test_a_correction_keeps_nothing_and_a_cut_keeps_the_text_before_its_first_word_went(folder, clock):
    folder.write("sessions/tug.md", TUG)
    full = TUG + "one two three four five six seven eight"
    for text in (TUG + "onw", TUG + "on", full):
        save_text(folder.root, FILE, text)
    assert len(kept(folder)) == 1
    for length in range(len(full), len(TUG), -1):
        save_text(folder.root, FILE, full[:length])
    assert kept(folder) == [(Cause.CUT, full), (Cause.EDIT, TUG)]


def test_saved_typing_survives_being_overwritten_and_deleted_while_the_app_is_closed(folder, monkeypatch):
    monkeypatch.setattr(outside_changes, "_GRACE", 0)
    path = folder.write("sessions/tug.md", TUG)
    save_text(folder.root, FILE, TUG + "Typed.")
    path.write_text("# Theirs")
    follow(OutsideChanges(), folder)
    path.unlink()
    follow(OutsideChanges(), folder)
    assert kept(folder)[:2] == [(Cause.DELETED, "# Theirs"), (Cause.OVERWRITTEN, TUG + "Typed.")]


def test_an_editor_that_saves_by_deleting_and_writing_deletes_nothing(folder):
    path, follower = folder.write("sessions/tug.md", TUG), OutsideChanges()
    follow(follower, folder)
    path.unlink()
    follow(follower, folder)
    path.write_text(TUG + "More.")
    follow(follower, folder)
    assert kept(folder) == [(Cause.OUTSIDE, TUG)]


@pytest.mark.parametrize("renamed_by", ["another program", "us"])
def test_versions_follow_a_file_that_is_renamed(folder, monkeypatch, renamed_by):
    monkeypatch.setattr(outside_changes, "_GRACE", 0)
    path, follower, new = folder.write("sessions/tug.md", TUG), OutsideChanges(), "content/sessions/tow.md"
    save_text(folder.root, FILE, TUG + "Typed.")
    follow(follower, folder)
    if renamed_by == "us":
        write_files(folder.root, {FILE: None, new: path.read_bytes()}, Cause.REORDER)
    else:
        path.rename(folder.root / new)
    follow(follower, folder)
    assert (kept(folder, new), deleted_items(folder.root)) == ([(Cause.EDIT, TUG)], [])


def test_lost_typing_is_offered_once_and_an_outside_edit_of_the_newest_text_is_not(folder):
    path, typed = folder.write("sessions/tug.md", TUG), TUG + "\nA gull steals the key.\n"
    save_text(folder.root, FILE, typed)
    path.write_text(edited := typed.replace("gull", "crow"))
    outside_changes.keep_outside_change(folder.root, FILE)
    assert lost_typing(folder.root, FILE, edited) is None
    save_text(folder.root, FILE, edited + "It flies north at once.\n")
    path.write_text(stale := edited.replace("Ida", "Bo"))
    outside_changes.keep_outside_change(folder.root, FILE)
    assert lost_typing(folder.root, FILE, stale).recovered == stale + "It flies north at once.\n"
    answer_lost_typing(folder.root, FILE, bring_back=False)
    assert (lost_typing(folder.root, FILE, stale), path.read_text()) == (None, stale)


def test_one_hero_of_three_has_its_own_versions_and_is_restored_alone(folder):
    path = folder.write("characters/all.yaml", THREE)
    for old, new in (("Al ", "Alf "), ("Bea", "Bert"), ("- name: Cy", "- name: Cy\n  player: Cat")):
        save_text(folder.root, HEROES, path.read_text().replace(old, new), Cause.IMPORT)
    present = path.read_text()
    [version] = versions_of(folder.root, HEROES, 0)
    assert version.item.text == "name: Ann\nplayer: Al  # late\n"
    restore_version(folder.root, version, 0, unchanged)
    assert path.read_text() == present.replace("Alf ", "Al ")
    assert versions_of(folder.root, HEROES, 0)[0].version.cause is Cause.RESTORE


@pytest.mark.parametrize("has_changed_since", [False, True])
def test_a_hero_deleted_from_a_file_of_three_comes_back_and_nothing_else_changes(folder, has_changed_since):
    path = folder.write("characters/all.yaml", THREE)
    keep_version(folder.root, HEROES, Cause.DELETED, position=1)
    save_text(folder.root, HEROES, ItemKeys(HEROES, THREE, 1).without_item(), Cause.REFERENCE)
    if has_changed_since:
        save_text(folder.root, HEROES, path.read_text().replace("Al ", "Alf "))
    [deleted] = deleted_items(folder.root)
    assert deleted.item.name == "Bo"
    bring_back(folder.root, deleted, ["ann", "cy"])
    players = {hero.id: hero.player for hero in load(folder.root).characters.values()}
    assert players == {"ann": "Alf" if has_changed_since else "Al", "bo": "Bea", "cy": ""}
    assert not deleted_items(folder.root)
    assert has_changed_since or path.read_text() == THREE


@pytest.mark.parametrize("front_matter", ["", "---\nid: tug\n---\n"])
def test_a_session_whose_file_name_was_reused_comes_back_beside_the_new_one(folder, front_matter):
    folder.write("sessions/tug.md", front_matter + "# Draft\n")
    save_text(folder.root, FILE, front_matter + TUG)
    write_files(folder.root, {FILE: None}, Cause.DELETED)
    save_text(folder.root, FILE, "# Newer\n")
    assert not versions_of(folder.root, FILE, None)
    file = bring_back(folder.root, deleted_items(folder.root)[0], ["tug"])
    assert {id: it.title for id, it in load(folder.root).sessions.items()} == {"tug": "Newer", "tug-2": "Tug"}
    assert [each.item.text for each in versions_of(folder.root, file, None)] == [front_matter + "# Draft\n"]


def test_what_an_earlier_release_kept_is_listed_and_stays_until_it_is_removed(folder, clock):
    folder.write("sessions/tug.md", TUG)
    old = folder.write(".deleted/2020-01-01 10.00.00.000000/sessions/tug.md", "# Tug\n\nCut words.\n")
    folder.write(".deleted/2020-01-02 10.00.00.000000/sessions/tug.md", "# Another Story\n")
    folder.write(".deleted/2020-01-03 10.00.00.000000/characters/all.yaml", THREE)
    for day in range(40):
        save_text(folder.root, FILE, TUG + str(day), Cause.IMPORT)
        clock(days=30)
    assert [each.item.name for each in deleted_items(folder.root)] == ["Ann", "Bo", "Cy", "Another Story"]
    oldest = versions_of(folder.root, FILE, None)[-1]
    assert "Cut words" in oldest.item.text
    remove_for_good(folder.root, oldest.version)
    assert not old.parent.parent.exists()


def test_old_versions_are_thinned_out_but_a_deleted_item_stays(folder, clock):
    folder.write("sessions/tug.md", "# Gone\n")
    write_files(folder.root, {FILE: None}, Cause.DELETED)
    for step in range(4 * 120):  # four snapshots a day, for four months
        save_text(folder.root, FILE, TUG + str(step))
        clock(hours=6)
    *versions, deleted = FileHistory(folder.root, FILE).versions()
    ages = [store.now() - version.when for version in versions]
    assert deleted.text() == "# Gone\n"
    assert max(ages) <= thinning.LONGEST + timedelta(days=1)
    assert sum(age <= timedelta(days=7) for age in ages) == 4 * 7
    assert 82 <= sum(age > timedelta(days=7) for age in ages) <= 85


def test_routine_versions_give_way_first_when_a_file_has_too_many(folder, clock, monkeypatch):
    monkeypatch.setattr(thinning, "MOST_VERSIONS", 30)
    folder.write("sessions/tug.md", TUG)
    save_text(folder.root, FILE, "# Imported\n", Cause.IMPORT)
    for step in range(60):
        clock(minutes=6)
        save_text(folder.root, FILE, f"# Imported\n{step}")
    assert len(kept(folder)) == 30
    assert kept(folder)[-1] == (Cause.IMPORT, TUG)


def test_typing_and_an_award_after_it_are_both_offered_back_when_they_are_saved_over(folder):
    path = folder.write("sessions/tug.md", TUG)
    save_text(folder.root, FILE, TUG + "\nThey questioned the cigar.\n")
    save_text(folder.root, FILE, awarded := path.read_text() + "Stamp: abc\n", Cause.LEDGER)
    path.write_text(stale := TUG.replace("Ida", "Bo"))
    outside_changes.keep_outside_change(folder.root, FILE)
    assert lost_typing(folder.root, FILE, stale).recovered == awarded.replace("Ida", "Bo")


def test_words_that_the_other_editor_wrote_and_then_reworded_are_not_offered_back(folder):
    path = folder.write("sessions/tug.md", TUG)
    for text in (TUG, TUG.replace("Ida", "Suddenly Ida")):
        path.write_text(text)
        outside_changes.keep_outside_change(folder.root, FILE)
    save_text(folder.root, FILE, path.read_text() + "A gull steals the key.\n")
    path.write_text(stale := TUG.replace("Ida", "Now Ida"))
    outside_changes.keep_outside_change(folder.root, FILE)
    assert lost_typing(folder.root, FILE, stale).recovered == stale + "A gull steals the key.\n"
