"""The lists of sessions and chapters: putting them in order, and the marks on faulty items."""

from generator.sources.loader import load_with_faults
from tests.app.browsing import HERO, eventually, tab_to, visit, words_in
from tests.app.serving import serving


def order_of(folder, kind):
    return "".join(getattr(load_with_faults(folder.root)[0], kind))


def test_sessions_and_chapters_are_moved_by_keyboard_and_by_mouse(page, small):
    (small.root / "content/guide/1.md").unlink()
    for name in "abcd":
        small.write(f"sessions/{name}.md", f"# Night {name.upper()}\n\nNotes.\n")
        small.write(f"guide/{name}.md", f"# Part {name.upper()}\n\nWords.\n")
    with serving(small) as preview:
        visit(page, preview)
        tab_to(page, '[aria-label="Move Night A later"]')
        for order in ("bacd", "bcad", "bcda"):
            page.keyboard.press("Enter")
            shown = [f"Night {name.upper()}" for name in order]
            eventually(page, lambda shown=shown: page.locator(".card h3").all_text_contents() == shown)
            assert order_of(small, "sessions") == order
        visit(page, preview, "guide")
        page.locator("li", has_text="Part D").drag_to(page.locator("li", has_text="Part B"))
        shown = ["Part A", "Part D", "Part B", "Part C"]
        eventually(page, lambda: page.locator(".links li > a").all_text_contents() == shown)
        assert order_of(small, "chapters") == "adbc"


def test_tonight_is_printed_and_the_broken_draft_is_marked(page, small):
    small.write("sessions/tonight.md", "# Tonight\n\n## Scene 1: The Dock\n\n> Fog rolls in.\n")
    small.write("sessions/draft.md", "# Next Week\n\n## Scene 1: The Mill\n\nChallenge: fiendish\n")
    with serving(small) as preview:
        page.goto(preview.address)
        assert page.locator(".card:has(.badge.fault) h3").all_text_contents() == ["Next Week"]
        page.get_by_label("Game night: Tonight").click()
        assert "Fog rolls in." in words_in(page, "sessions/tonight/gm.pdf")
        assert preview.pdf("sessions/draft/gm.pdf") is None


def test_deleting_a_hero_first_says_what_refers_to_her(page, small):
    text = "# Tonight\n\nHeroes: Vera, Gus\n\n## Scene 1: The Dock\n\n## Handout: The note\nTo: Vera\n\n> Come alone.\n"
    session = small.write("sessions/tonight.md", text)
    with serving(small) as preview:
        visit(page, preview, HERO)
        page.get_by_role("button", name="Delete", exact=True).click()
        dialog = page.locator("#answer[open]")
        assert "Tonight, line 3 Heroes: Vera, Gus Heroes: Gus" in " ".join(dialog.inner_text().split())
        assert session.read_text("utf-8") == text
        dialog.get_by_label("Who gets it now?").select_option(label="Gus Delacroix")
        dialog.get_by_role("button", name="Delete").click()
        page.wait_for_url("**/heroes")
        assert session.read_text("utf-8") == text.replace("Vera, Gus", "Gus").replace("Vera", "Gus Delacroix")
        assert preview.pdf("sessions/tonight/players.pdf")
