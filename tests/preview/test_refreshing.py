import shutil
import subprocess
from io import BytesIO

import pytest
from PIL import Image

from generator.bundled import BUNDLED
from generator.preview.controls import Controls
from generator.preview.events import Events
from generator.preview.rebuilder import Rebuilder
from generator.preview.requests import Requests
from tests.pdfs import text_of
from tests.preview.serving import HYOOTRD, SHEET, VERA, serving, until

FONTS = BUNDLED / "templates/fonts"
OWN_SHEET = "{#\nfor: character\n#}<document><section><p>%s</p></section></document>"


def png(colour):
    Image.new("RGB", (60, 80), colour).save(file := BytesIO(), "png")
    return file.getvalue()


def says(preview, path, words):
    return until(lambda: (pdf := preview.pdf(path)) and words in text_of(pdf) and pdf)


@pytest.fixture(scope="module")
def dressed(preview):
    """Vera's sheet now depends on a file of every kind."""
    write = preview.folder.write
    write("vera.png", png("red"))
    write("../art/crest.png", png("red"))
    write("../templates/fonts/own.ttf", (FONTS / "courier-prime/CourierPrime_400Regular.ttf").read_bytes())
    write("../templates/themes/default.yaml", "fonts: {display: {regular: own.ttf}}\n")
    write("characters/vera.yaml", f"{VERA}portrait: vera.png\nbackground: Dressed ![crest](art/crest.png)\n")
    says(preview, SHEET, "Dressed")
    return preview


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("vera.png", png("blue")),
        ("../art/crest.png", png("green")),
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
    preview.choose(paper="letter")
    assert preview.pdf("fillable/gus.pdf") != before  # a download waits for the switch
    preview.settled()
    preview.choose(paper=None)
    assert preview.pdf("fillable/gus.pdf") == before
    assert [path for path in preview.folder.output.rglob("*") if path.is_file()] == [form]
    assert form.read_text() == "filled in"


class Log(Events):
    """Ends the preview once it has nothing left to do."""

    def __init__(self, requests):
        super().__init__()
        self.requests, self.posts = requests, []

    def post(self, topic, notice):
        self.posts.append((topic, notice))
        self.requests.closed = (topic, notice) == ("busy", False)


def rebuilder_for(folder):
    requests = Requests()
    return Rebuilder(folder.root, requests, log := Log(requests), Controls(folder.root, requests, log))


def run(rebuilder, *saved):
    """The files that were made, in order."""
    rebuilder.requests.closed, rebuilder.events.posts = False, []
    rebuilder.requests.ask_rebuild(saved)
    rebuilder.run()
    return [topic.removeprefix("proof:") for topic, _ in rebuilder.events.posts if topic.startswith("proof:")]


def test_what_is_in_view_and_what_was_saved_come_first_and_the_rest_is_not_remade(small):
    rebuilder = rebuilder_for(small)
    rebuilder.requests.in_view = frozenset(["guide.pdf"])
    assert run(rebuilder, "content/characters/vera.yaml")[:3] == ["guide.pdf", SHEET, "fillable/vera.pdf"]
    assert run(rebuilder) == []
    small.write("encounters/alley.yaml", "title: The Other Alley\n")
    assert run(rebuilder, "content/encounters/alley.yaml") == ["cards.pdf"]


def test_a_mistake_in_one_file_holds_back_no_other(small):
    small.write("guide/1.md", "# Tuning In\n\nSee [this](#nowhere).\n")
    rebuilder = rebuilder_for(small)
    made = run(rebuilder)
    (problem,) = dict(rebuilder.events.posts)["problems"]
    assert (problem["file"], problem["line"]) == ("content/guide/1.md", 3)
    assert "guide.pdf" not in made
    assert {SHEET, "extras/tokens.pdf"} <= set(made)


def test_a_pack_is_the_one_that_pack_makes(small):
    small.write("sessions/night.yaml", "title: Opening Night\nencounters: [alley]\n")
    run(rebuilder := rebuilder_for(small))
    small.run("pack", "night")
    for name in ("gm", "players", "cards"):
        path = f"sessions/night/{name}.pdf"
        assert rebuilder.proofs[path].pdf == (small.output / path).read_bytes()
