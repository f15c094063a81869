"""A GM's whole job, in the browser."""

import re
from io import BytesIO
from types import SimpleNamespace
from zipfile import ZipFile

import pytest
from pypdf import PdfWriter

from generator.sources.loader import load
from tests.app.browsing import (
    HERO,
    drop,
    eventually,
    lamp,
    picture,
    saved,
    tab_to,
    visit,
    words_in,
    write,
)
from tests.app.serving import serving
from tests.pdfs import text_of
from tests.pictures import png


def test_from_an_empty_folder_to_the_pack_by_keyboard_at_half_a_laptops_width(page, tmp_path):
    (root := tmp_path / "new").mkdir()
    keys = page.keyboard

    def enter(selector, words=""):
        tab_to(page, selector)
        with page.expect_navigation():
            keys.type(f"{words}\n")
        lamp(page)
        assert page.evaluate("document.documentElement.scrollWidth") == 700

    page.set_viewport_size({"width": 700, "height": 800})
    with serving(SimpleNamespace(root=root)) as preview:
        visit(page, preview)
        enter("[name=title]", "Night Owls")
        assert load(root).settings.title == "Night Owls"
        enter("nav [href=heroes]")
        enter("#new-character", "Ida Marrow")
        tab_to(page, "[name=speciality]")
        keys.press("Space")
        tab_to(page, "#box-archetype")
        keys.type("Mail pilot")
        tab_to(page, "#box-strength")
        keys.type("3")
        eventually(page, lambda: "10 left of 10" in " ".join(page.inner_text("#points").split()))
        tab_to(page, "[aria-label='Dots in Fly Aeroplane'] input")
        for _ in range(3):
            keys.press("ArrowRight")
        tab_to(page, "[aria-label='Name of the new skill']")
        keys.type("Juggle Knives", delay=60)
        eventually(page, lambda: "6 left of 10" in " ".join(page.inner_text("#points").split()))

        enter("nav [href='./']")
        enter("#new-session", "The Walking Light")
        tab_to(page, "[data-insert=scene]")
        keys.press("Enter")
        page.wait_for_selector(".cm-focused")
        keys.type("The Empty Rock")
        for _ in range(3):
            keys.press("ArrowDown")
        keys.type("Secret: The keeper sold it.")
        enter("a[href*='view=night']")
        packs = {}
        for name in ("gm", "players"):
            tab_to(page, f"[data-path$='/{name}.pdf'] [data-do=download]")
            with page.expect_download() as started:
                keys.press("Enter")
            packs[name] = " ".join(text_of(started.value.path()).split())
    assert all(words in packs["gm"] for words in ("The Empty Rock", "The keeper sold it."))
    assert all(words in packs["players"] for words in ("Ida Marrow", "Fly Aeroplane +3", "Juggle Knives +1"))
    assert "keeper" not in packs["players"]


def test_the_sample_goes_into_a_folder_of_its_own_and_is_found_again(page, tmp_path):
    (home := tmp_path / "home").mkdir()
    (home / "taxes.txt").write_text("Mine")
    for button in ("Start from the sample", "Open The Midnight Signal"):
        with serving(SimpleNamespace(root=home)) as preview:
            visit(page, preview)
            page.get_by_role("button", name=button).click()
            page.wait_for_selector(".card >> text=The Voice on the Dead Frequency")
    assert sorted(path.name for path in home.iterdir()) == ["taxes.txt", "the-midnight-signal"]


def test_award_buy_and_undo(page, preview):
    file = preview.folder.write("characters/bo.yaml", "# Ours\r\nname: Bo\r\nskills: {Climb: 1}  # well\r\n")
    visit(page, preview, "edit?file=content/characters/bo.yaml")
    page.fill("#adventure", "The Tug")
    page.get_by_role("button", name="Award").click()
    page.get_by_role("button", name="Buy a dot of Climb for 1 cover, making it +2, 64%").click()
    page.wait_for_selector("#notice >> text=Bo now has Climb at 2 dots")
    assert "Climb +2" in words_in(page, "sheets/bo.pdf")
    page.wait_for_selector(".history >> text=Dot 2 of Climb")
    page.click("#undo")
    page.wait_for_selector("#notice >> text=took back dot 2 of Climb")
    assert file.read_bytes().startswith(b"# Ours\r\nname: Bo\r\nskills: {Climb: 1}  # well\r\n")
    assert b"experience: 10\r\n" in file.read_bytes()


def test_a_problem_shows_at_its_line_and_a_dropped_picture_is_stored_and_linked(page, preview):
    file = preview.folder.write(
        "sessions/tug.md", "---\ncharacters: [vera]\n---\n# The Tug\n\n## Scene: Deck\n"
    )
    visit(page, preview, "edit?file=content/sessions/tug.md")
    assert "characters" not in page.inner_text(".cm-content")
    write(page, "Challenge: dificult")
    assert page.inner_text(".cm-line:has(.cm-lintRange-error)") == "Challenge: dificult"
    assert "Difficult" in page.inner_text("#problems .hint")
    page.keyboard.press("Control+z")
    lamp(page)
    drop(page, "The Deck.png", png("teal", (300, 200)), "image/png", on=".cm-content")
    page.get_by_role("button", name="Add it").click()
    eventually(page, lambda: "![](pictures/the-deck.png)" in file.read_text())
    assert (preview.folder.root / "content/pictures/the-deck.png").read_bytes() == png("teal", (300, 200))
    assert picture(page, "sessions/tug/gm.pdf")
    page.click("#details summary")
    page.get_by_label("Gus Delacroix").check()
    eventually(page, lambda: "characters: [gus, vera]" in file.read_text())
    assert file.read_text().count("# The Tug") == 1


def test_a_dropped_spreadsheet_is_shown_before_it_is_written(page, preview):
    visit(page, preview, "heroes")
    drop(page, "party.csv", b"Name;Str;Gear\nAnn Oakes;4;Rope\nCy Young;2;Bat\n")
    assert "Ann Oakes" in page.inner_text("#answer[open]")
    assert not list(preview.folder.root.glob("content/characters/ann*"))
    page.click("text=Write these changes")
    page.wait_for_selector(".card >> text=Cy Young")
    drop(page, "party.csv", b"Name;Str\nAnn Oakes;heaps\n")
    assert "party.csv, line 2" in page.inner_text("#answer[open] .faults")
    assert page.locator("text=Write these changes").count() == 0


def test_a_filled_sheet_is_brought_in(page, preview):
    form = PdfWriter(clone_from=BytesIO(preview.pdf("fillable/gus.pdf")))
    form.update_page_form_field_values(None, {"archetype": "Agony aunt"}, auto_regenerate=False)
    form.write(filled := BytesIO())
    visit(page, preview)
    page.set_input_files(
        "#bring-in input", {"name": "gus.pdf", "mimeType": "application/pdf", "buffer": filled.getvalue()}
    )
    assert "Agony aunt" in page.inner_text("#answer[open] ins")
    page.click("text=Write these changes")
    assert page.input_value("#box-archetype") == "Agony aunt"


@pytest.mark.parametrize(
    ("view", "noun"), [("", "session"), ("", "handout"), ("heroes", "character"), ("guide", "chapter")]
)
def test_new_rename_delete_and_bring_back(page, preview, view, noun):
    visit(page, preview, view)
    page.fill(f"#new-{noun}", "First Try")
    page.press(f"#new-{noun}", "Enter")
    page.click("#rename summary")
    page.fill("#rename input", "Take *2*: Encore")
    page.press("#rename input", "Enter")
    page.wait_for_selector("h1 >> text=Take *2*: Encore")
    file = preview.folder.root / page.get_attribute("#typed", "data-file")
    before = file.read_bytes()
    page.get_by_role("button", name="Delete").click()
    page.wait_for_selector("#notice >> text=Deleted")
    assert not file.exists()
    page.click("text=Bring it back")
    page.wait_for_selector("h1 >> text=Take *2*: Encore")
    assert file.read_bytes() == before
    lamp(page)


def test_settings_are_boxes_and_a_mistake_shows_at_its_own(page, preview):
    settings = preview.folder.write("campaign.yaml", "title: The Long Signal\n")
    visit(page, preview, "edit?file=content/campaign.yaml")
    page.fill("[name='cards.size']", "enormous")
    page.wait_for_selector(".box[data-fault] [name='cards.size']")
    page.fill("[name='cards.size']", "tarot")
    page.fill("[name='book.author']", "A. Marrow")
    saved(page)
    lamp(page)
    written = settings.read_text()
    assert written == "title: The Long Signal\ncards:\n  size: tarot\nbook:\n  author: A. Marrow\n"


def test_a_value_that_is_refused_stays_in_its_box_and_out_of_the_file(page, preview):
    visit(page, preview, HERO)
    page.fill("#box-strength", "-4")
    assert "strength" in page.inner_text("#unsaved .faults")
    assert "strength: 3" in (preview.folder.root / "content/characters/vera.yaml").read_text()
    assert page.input_value("#box-strength") == "-4"
    page.fill("#box-strength", "4")
    page.wait_for_selector("#unsaved .faults", state="detached")


def test_a_players_files_come_in_one_download(page, preview):
    preview.folder.write(
        "sessions/away.md", "## Scene: Door\n\n### Handout: Trap\nTitle: Note\n\n> Come alone.\n"
    )
    visit(page, preview, "edit?file=content/sessions/away.md&view=night")
    page.get_by_role("button", name="Files to send").click()
    with page.expect_download() as started:
        page.get_by_label("Download for Vera Kestrel").click()
    with ZipFile(started.value.path()) as sent:
        assert sent.namelist() == ["vera.pdf", "note.png"]
        assert "Vera Kestrel" in text_of(sent.read("vera.pdf"))


def test_a_misspelt_key_leads_to_the_files_text(page, small):
    file = small.write("foes/rat.yaml", "name: Rat\nwonds: 3\n")
    with serving(small) as preview:
        page.goto(f"{preview.address}edit?file=content/foes/rat.yaml")
        page.click("text=Mend it in the file’s text")
        page.wait_for_selector(".cm-focused")
        page.keyboard.press("Shift+End")  # `fill` would select behind the editor's back, which it may undo
        page.keyboard.insert_text("wounds: 3")
        lamp(page)
    assert file.read_text() == "name: Rat\nwounds: 3\n"


def test_the_guide_is_published_as_a_download(page, preview):
    visit(page, preview, "guide")
    page.get_by_role("button", name="Make the web edition").click()
    with page.expect_download() as started:
        page.click("#answer >> text=Download web.zip")
    with ZipFile(started.value.path()) as site:
        assert any(b"Roll two dice" in site.read(name) for name in site.namelist() if name.endswith(".html"))
    assert not preview.folder.output.exists()


def test_a_form_that_is_sent_before_the_scripts_have_loaded_still_works(page, preview):
    page.route("**/main.js", lambda route: route.abort())
    for shown in ("h1 >> text=Early Bird", ".faults >> text=there is already one"):
        page.goto(preview.address + "heroes")
        page.fill("#new-character", "Early Bird")
        page.press("#new-character", "Enter")
        page.wait_for_selector(shown)


def test_an_emailed_hero_is_still_being_built_and_a_slip_shows_at_its_skill(page, preview):
    visit(page, preview, "heroes")
    drop(page, "mail.txt", b"Name: Di Vane\nSpeciality: Adventurer\nStr 3\nSkills: Bluff 3, Lockpicking 2\n")
    page.click("text=Write these changes")
    assert "5 left of 10" in " ".join(page.inner_text("#points").split())
    marked = page.locator(".ability[data-fault*='Pick Lock'] .name")
    assert marked.input_value() == "Lockpicking"
    marked.fill("Fence")
    page.wait_for_selector(".ability[data-fault]", state="detached")


def test_what_an_import_lacks_is_given_in_its_dialog(page, preview):
    visit(page, preview)
    drop(page, "list.csv", b"Name,Wounds\nBig Lou,4\n")
    assert "choose “Heroes”, “Foes” or “Scenes”" in page.inner_text("#answer[open] .faults")
    page.select_option("#import-kind", "foes")
    page.click("text=Write these changes")
    page.wait_for_selector(".links >> text=Big Lou")


def test_an_imported_chapter_can_be_joined_by_the_standard_ones(page, small):
    with serving(small) as preview:
        visit(page, preview, "guide")
        page.click("text=Add the standard chapters")
        page.wait_for_selector("text=Add the standard chapters", state="detached")
        assert page.locator(".links a").count() == len(list(small.root.glob("content/guide/*.md"))) > 5


def test_a_problems_link_leads_to_its_box(page, small):
    small.write("sessions/pier.md", "---\ncharacters: [vera, gus]\n---\n# The Pier\n\n## Scene: Fog\n")
    with serving(small) as preview:
        visit(page, preview, "heroes")
        (small.root / "content/characters/vera.yaml").unlink()
        page.click("#problems >> text=The Pier, line 2")
        page.wait_for_selector("[name=characters]:focus")
        page.get_by_label("vera", exact=True).click()
        lamp(page)


def test_a_session_is_played_once_its_party_has_been_awarded(page, small):
    small.write("sessions/pier.md", "## Scene: Fog\n")
    with serving(small) as preview:
        visit(page, preview)
        assert page.text_content(".card .label") == "Coming up"
        page.click(".card >> text=Game night")
        page.click("text=After the game")
        page.click("text=Award the party")
        assert page.inner_text("#awarded") == "Awarded: Gus Delacroix and Vera Kestrel."
        visit(page, preview)
        assert page.text_content(".card .label") == "Played"


@pytest.mark.parametrize(("view", "kind"), [("heroes", "characters"), ("", "encounters")])
def test_a_hero_or_a_scene_is_invented(page, small, view, kind):
    before = set(small.root.glob(f"content/{kind}/*"))
    with serving(small) as preview:
        visit(page, preview, view)
        page.click("text=Invent one")
        file = small.root / page.get_attribute("#typed", "data-file")
        assert set(small.root.glob(f"content/{kind}/*")) - before == {file}
        assert page.inner_text("h1") in words_in(page, page.get_attribute(".proof", "data-path"))


@pytest.mark.parametrize("noun", ["foe", "encounter", "handout", "session"])
def test_an_empty_box_shows_nothing_of_the_programs_insides(preview, noun):
    view = preview.post("new", noun=noun, name=f"Bare {noun}")["go"]
    usual = re.findall(r'placeholder="([^"]+)"', preview.ask(view).body.decode())
    assert not [words for words in usual if re.search(r"Undefined|[(\[{=]", words)]
