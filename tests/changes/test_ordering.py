"""The order of sessions and chapters is the user's."""

from generator.changes import ordering
from generator.sources.loader import load, load_with_faults
from tests.pdfs import text_of


def titles(folder, kind="sessions"):
    return [item.title for item in getattr(load(folder.root), kind).values()]


def test_a_new_session_comes_last_whatever_it_is_called(folder):
    for title in ("Zero Hour", "A Second Night", "Midnight"):
        folder.run("new", "session", title)
    assert titles(folder) == ["Zero Hour", "A Second Night", "Midnight"]


def test_sessions_that_are_in_order_by_name_need_no_list(folder):
    for number in (1, 2, 10):
        folder.run("new", "session", f"Episode {number}")
    assert titles(folder) == ["Episode 1", "Episode 2", "Episode 10"]
    assert not (folder.root / "content/campaign.yaml").exists()


def test_moving_keeps_the_rest_of_the_settings_as_they_were_typed(folder):
    settings = folder.write("campaign.yaml", "# Ours\ntitle:   The Long Signal  # for now\n")
    for name in "abc":
        folder.write(f"sessions/{name}.md", f"# Night {name.upper()}\n\nNotes.\n")
    ordering.move(folder.root, "sessions", "c", "a")
    assert titles(folder) == ["Night C", "Night A", "Night B"]
    ordering.move(folder.root, "sessions", "c", "a")
    assert titles(folder) == ["Night A", "Night C", "Night B"]
    assert settings.read_text("utf-8").startswith("# Ours\ntitle:   The Long Signal  # for now\norder:")


def test_an_unreadable_session_keeps_its_place(folder):
    folder.write("sessions/a.md", "# Night A\n\nNotes.\n")
    folder.write("sessions/b.md", "---\ntitle: Night B\n")
    ordering.move(folder.root, "sessions", "b", "a")
    assert not load_with_faults(folder.root)[0].warnings
    folder.write("sessions/b.md", "# Night B\n\nNotes.\n")
    assert titles(folder) == ["Night B", "Night A"]


def test_the_guide_prints_in_the_order_that_is_typed_by_title_or_by_id(folder):
    folder.write("campaign.yaml", "Order:\n  Chapters: the harbour, 1-city, gone\n")
    folder.write("guide/1-city.md", "# Our City\n\nIt rains.\n")
    folder.write("guide/2-harbour.md", "# The Harbour\n\nIt smells.\n")
    said = folder.run("build", "guide").stderr
    assert "content/campaign.yaml:2: warning: “order” lists “gone”, but there is no such chapter" in said
    printed = text_of(folder.output / "guide.pdf")
    assert printed.index("It smells.") < printed.index("It rains.")


def test_the_standard_chapters_are_not_mixed_in_with_the_users(folder):
    for title in ("Our City", "Our Rules"):
        folder.run("new", "chapter", title)
    folder.run("new", "guide")
    folder.run("new", "chapter", "Afterword")
    ids = list(load(folder.root).chapters)
    assert ids[:4] == ["01-our-city", "02-our-rules", "00-welcome", "01-how-to-play"]
    assert ids[-1].endswith("afterword")


def test_a_new_session_may_take_a_title_that_another_has_given_up(folder):
    folder.write("sessions/episode-3.md", "# The Mayor Is Out\n\nNotes.\n")
    folder.run("new", "session", "Episode 3")
    assert {id: it.title for id, it in load(folder.root).sessions.items()} == {
        "episode-3": "The Mayor Is Out",
        "episode-3-2": "Episode 3",
    }
