"""While a long file is edited, the pages in view are set first, and just as the whole file will have them."""

import pytest

from generator.app.library import Library
from generator.app.state import AppState
from generator.compose.templates import stamps
from generator.document.interruption import Interrupted
from generator.writers.pdf import section_pages
from tests.app.serving import small_campaign

WORDS = "The valves are warm, and somebody has cut the brake cable. " * 12 + "\n\n"
PACK = "sessions/night/gm.pdf"


def adventure(edited_scene=0):
    """Return twelve scenes of different lengths. One may have some words added."""
    scenes = (
        f"## Scene {number}: Room {number}\n\n> Come in.{' Now.' if number == edited_scene else ''}\n\n"
        + WORDS * (1 + number * 5 % 7)
        + ("Foe: 2 Thugs, novice, 3 wounds\n\n" if number % 3 == 0 else "")
        for number in range(1, 13)
    )
    return "# Opening Night\n\n" + "".join(scenes)


class Desk:
    """The app with one file shown. Its rebuilder works only when it is told to."""

    def __init__(self, folder, path):
        self.folder, self.path = folder, path
        self.app = AppState(folder.root, Library(folder.root.parent, folder.root.parent), {})
        self.rebuilder = self.app.rebuilder

    def save(self, file, text):
        self.folder.write(file, text)
        self.app.watcher.look()

    def whole(self):
        with self.app.requests.wanting([self.path], whole=True):
            while self.rebuilder.is_busy([self.path]):
                self.rebuilder.next_task()()
        return self.rebuilder.pages(self.path)

    def first_shown(self, pages):
        """Look at these pages, and return the file as it stands when the rebuilder first has them."""
        self.app.requests.look_at(self.path, pages)
        with self.app.requests.wanting([self.path]):
            while self.rebuilder.is_busy([self.path]) and pages[0] not in self.rebuilder.fresh(self.path):
                self.rebuilder.next_task()()
        return self.rebuilder.pages(self.path)


@pytest.fixture
def night(tmp_path, monkeypatch):
    # A stamp is a checksum of the whole, so it would differ.
    monkeypatch.setattr(stamps, "crc32", lambda _: 0)
    monkeypatch.setattr("generator.app.previews.rebuilder._PAUSE", 1000)
    folder = small_campaign(tmp_path / "campaign")
    folder.write("campaign.yaml", "format: 2\ntitle: The Long Signal\n")
    folder.write("sessions/night.md", adventure())
    return Desk(folder, PACK)


def test_every_page_of_an_adventure_is_the_same_alone_as_in_the_whole(night):
    whole = night.whole()
    assert len(whole.sizes) >= 8 and sum(bool(start.block) for start in whole.paging.starts) >= 3
    night.app.requests.ask_rebuild()
    for page in range(len(whole.sizes)):
        excerpt = night.first_shown(range(page, page + 1))
        assert excerpt.fresh == range(page, page + 1) and excerpt.sizes == whole.sizes
        assert excerpt.picture(page, 500) == whole.picture(page, 500), page


def test_an_edit_in_view_shows_before_the_other_scenes_are_set(night, monkeypatch):
    before = night.whole()
    page = before.paging.pages["scene-8"]
    laid_out, fitted = [], section_pages.fitted

    def noting(section, *others):
        laid_out.extend(title.text for title in section.iter("h2"))
        return fitted(section, *others)

    with monkeypatch.context() as patch:
        patch.setattr(section_pages, "fitted", noting)
        night.save("sessions/night.md", adventure(edited_scene=8))
        excerpt = night.first_shown(range(page, page + 1))
    assert night.rebuilder.state(PACK) == "setting"
    kept = [old == new for old, new in zip(before.page_revs, excerpt.page_revs, strict=True)]
    assert kept == [index != page for index in range(len(kept))]
    assert "Room 8" in laid_out and not {"Room 1", "Room 2", "Room 12"} & set(laid_out)
    assert before.picture(page, 500) != excerpt.picture(page, 500) == night.whole().picture(page, 500)


def test_a_chapter_of_the_guide_shows_first_just_as_the_whole_will_have_it(night):
    for number in range(2, 6):
        night.save(f"guide/{number}.md", f"# Part {number}\n\nSee [](1.md).\n\n{WORDS * 9}")
    night.path = "guide.pdf"
    before = night.whole()
    page = dict(before.headings)[next(title for title, _ in before.headings if "Part 4" in title)]
    night.save("guide/4.md", f"# Part 4\n\nNow see [](2.md).\n\n{WORDS * 30}")
    excerpt = night.first_shown(range(page, page + 3))
    whole = night.whole()
    assert excerpt.fresh == range(page, page + 3) and len(whole.sizes) > len(before.sizes)
    for index in (page - 1, *excerpt.fresh):
        assert excerpt.picture(index, 500) == whole.picture(index, 500)


def test_the_whole_is_set_at_once_when_the_paper_changes_or_the_scenes_in_view_are_gone(night):
    page = night.whole().paging.pages["scene-12"]
    night.app.choose({"paper": "letter"})
    assert set(night.first_shown(range(page, page + 1)).sizes) == {(612, 792)}
    night.save("sessions/night.md", adventure().partition("## Scene 3")[0])
    assert "scene-3" not in night.first_shown(range(page, page + 1)).paging.pages


def test_a_key_interrupts_the_setting_of_the_whole_file(night, monkeypatch):
    before, fitted = night.whole(), section_pages.fitted

    def with_a_key_pressed(*arguments):
        night.save("sessions/night.md", adventure(edited_scene=2))
        return fitted(*arguments)

    night.save("sessions/night.md", adventure(edited_scene=1))
    with monkeypatch.context() as patch, pytest.raises(Interrupted):
        patch.setattr(section_pages, "fitted", with_a_key_pressed)
        night.whole()
    assert night.rebuilder.pages(PACK) is before and not any(
        not it.warning for it in night.rebuilder.problems
    )
    assert night.whole().pdf != before.pdf


def test_a_key_does_not_interrupt_the_pages_in_view(night, monkeypatch):
    before, fitted = night.whole(), section_pages.fitted
    page = before.paging.pages["scene-8"]

    def with_a_key_pressed(*arguments):
        night.app.requests.ask_rebuild()
        return fitted(*arguments)

    monkeypatch.setattr(section_pages, "fitted", with_a_key_pressed)
    night.save("sessions/night.md", adventure(edited_scene=8))
    night.app.requests.look_at(PACK, range(page, page + 1))
    with night.app.requests.wanting([PACK]):
        for _ in ("read the campaign", "set the page"):
            night.rebuilder.next_task()()
    assert night.rebuilder.pages(PACK).page_revs[page] != before.page_revs[page]
    assert not night.rebuilder.fresh(PACK)
