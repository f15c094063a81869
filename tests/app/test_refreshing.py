"""The app's pages follow every kind of change to a campaign's files."""

import shutil
import subprocess

import pytest

from generator.app.library import Library
from generator.app.state import AppState
from generator.bundled import BUNDLED
from tests.app.serving import HYOOTRD, SHEET, VERA, serving, until
from tests.pdfs import text_of
from tests.pictures import png

FONTS = BUNDLED / "templates/fonts"
OWN_SHEET = "{#\nfor: character\n#}<document><section><p>%s</p></section></document>"


def says(preview, path, words):
    return until(lambda: (pdf := preview.pdf(path)) and words in text_of(pdf) and pdf)


@pytest.fixture(scope="module")
def dressed(preview):
    """Return the app with a campaign in which Vera's sheet depends on a file of every kind."""
    write = preview.folder.write
    write("vera.png", png("red", (60, 80)))
    write("../art/crest.png", png("red", (60, 80)))
    write("../templates/fonts/own.ttf", (FONTS / "courier-prime/CourierPrime_400Regular.ttf").read_bytes())
    write("../templates/themes/default.yaml", "fonts: {display: {regular: own.ttf}}\n")
    write("characters/vera.yaml", f"{VERA}portrait: vera.png\nbackground: Dressed ![crest](art/crest.png)\n")
    says(preview, SHEET, "Dressed")
    return preview


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("vera.png", png("blue", (60, 80))),
        ("../art/crest.png", png("green", (60, 80))),
        ("../templates/fonts/own.ttf", (FONTS / "courier-prime/CourierPrime_700Bold.ttf").read_bytes()),
        ("../templates/themes/default/zebra.yaml", "colours: {accent: '#004488'}\n"),
        ("rules.yaml", "test: {target: 13}\n"),
        ("campaign.yaml", "title: Another Serial\n"),
    ],
    ids=["picture", "picture outside content", "font", "theme", "rules", "settings"],
)
def test_any_change_gives_what_a_new_process_would_build(dressed, tmp_path, name, content):
    before = dressed.pdf(SHEET)
    dressed.folder.write(name, content)
    subprocess.run([*HYOOTRD, "-C", dressed.folder.root, "build", "sheets", "--out", tmp_path], check=True)
    built = (tmp_path / SHEET).read_bytes()
    assert built != before
    until(lambda: dressed.pdf(SHEET) == built)


def test_a_template_is_followed_as_it_comes_changes_and_goes(preview):
    for words in ("First draft", "Other draft"):
        path = preview.folder.write("../templates/aids/memo.xml.j2", OWN_SHEET % words)
        says(preview, "memo/gus.pdf", words)
    path.unlink()
    until(lambda: not preview.pdf("memo/gus.pdf"))


def test_atomic_saves_and_folders_that_come_and_go(small, tmp_path):
    content = small.root / "content"
    with serving(small) as preview:
        for archetype in ("Wing walker", "Mail flyer"):
            draft = small.write("characters/.vera.tmp", VERA.replace("Stunt pilot", archetype))
            draft.replace(content / "characters/vera.yaml")
            says(preview, SHEET, archetype)
        small.write("characters/new/deep/ida.yaml", "name: Ida\narchetype: Diver\n")
        says(preview, "sheets/ida.pdf", "Diver")
        shutil.rmtree(content / "characters/new")
        until(lambda: not preview.pdf("sheets/ida.pdf"))
        shutil.copytree(content, tmp_path / "copy")
        shutil.rmtree(content)
        (tmp_path / "copy").rename(content)
        for archetype in ("Restored", "Watched again"):
            small.write("characters/vera.yaml", VERA.replace("Stunt pilot", archetype))
            says(preview, SHEET, archetype)


def test_the_output_folder_is_left_alone(preview):
    form = preview.folder.write("../output/fillable/gus.pdf", "filled in")
    before = preview.pdf("fillable/gus.pdf")
    preview.post("choose", paper="letter")
    assert preview.pdf("fillable/gus.pdf") != before  # a download waits for the switch
    preview.settled()
    preview.post("choose", paper="a4")
    assert preview.pdf("fillable/gus.pdf") == before
    assert [path for path in preview.folder.output.rglob("*") if path.is_file()] == [form]
    assert form.read_text() == "filled in"


def test_only_what_is_shown_is_set_and_only_if_it_has_changed(small, tmp_path):
    site = AppState(small.root, Library(tmp_path, tmp_path), {})

    def settle():
        site.watcher.look()
        while site.rebuilder.is_busy(shown):
            site.rebuilder.next_task()()
        return dict(site.rebuilder.proofs)

    with site.requests.wanting(shown := ["cards.pdf", SHEET]):
        before = settle()
        small.write("encounters/alley.yaml", "title: The Other Alley\n")
        after = settle()
    assert list(before) == shown
    assert [path for path in shown if after[path] is not before[path]] == ["cards.pdf"]


def test_a_mistake_in_a_file_that_is_not_shown_is_found_and_holds_back_no_other(preview):
    chapter = preview.folder.write("guide/2.md", "# Lost\n\n![Map](nowhere.png)\n")
    (problem,) = until(lambda: preview.settled()["problems"])
    assert (problem["file"], problem["line"]) == ("content/guide/2.md", 3)
    assert preview.ask("files/guide.pdf").status == 409
    assert preview.pdf(SHEET)
    chapter.unlink()
    until(lambda: not preview.settled()["problems"])


def test_a_pack_is_the_one_that_pack_makes(preview, tmp_path):
    preview.folder.write("sessions/night.yaml", "title: Opening Night\nencounters: [alley]\n")
    subprocess.run([*HYOOTRD, "-C", preview.folder.root, "pack", "night", "--out", tmp_path], check=True)
    for name in ("gm", "players", "cards"):
        path = f"sessions/night/{name}.pdf"
        assert preview.pdf(path) == (tmp_path / path).read_bytes()


@pytest.mark.parametrize(
    ("file", "text", "missing", "data"),
    [
        ("characters/ida.yaml", "name: Ida\nportrait: art/ida.png\n", "../art/ida.png", png("red", (60, 80))),
        ("characters/ida.yaml", "name: Ida\nbackground: Me ![](me.png)\n", "../me.png", png("red", (60, 80))),
        (
            "campaign.yaml",
            "fonts: [runes.ttf]\n",
            "../runes.ttf",
            (FONTS / "jost/Jost_700Bold.ttf").read_bytes(),
        ),
    ],
    ids=["portrait", "picture in prose", "font"],
)
def test_a_missing_file_that_is_supplied_outside_content_is_noticed(preview, file, text, missing, data):
    written = preview.folder.write(file, text)
    until(lambda: preview.settled()["problems"])
    preview.folder.write(missing, data)
    until(lambda: not preview.settled()["problems"])
    written.unlink()


def test_a_renamed_campaign_is_a_problem_and_is_not_made_anew(small):
    with serving(small) as preview:
        revision = preview.revision(view := "edit?file=content/campaign.yaml")
        moved = small.root.rename(small.root.with_name("elsewhere"))
        assert "has been moved" in until(lambda: preview.settled()["problems"])[0]["message"]
        assert preview.ask("files/blank-sheet.pdf").status == 409
        assert preview.type(view, {"title": "Lost"}, revision)["problems"]
        assert preview.post("new", noun="foe", name="Lost")["problems"]
        assert not small.root.exists()
        moved.rename(small.root)
        until(lambda: not preview.settled()["problems"])
