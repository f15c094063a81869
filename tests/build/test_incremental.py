"""A build on top of an earlier one equals a clean build, byte for byte."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import generator
from generator.build.rendering import dispatch
from generator.bundled import BUNDLED
from tests.conftest import Folder
from tests.folders import files_in
from tests.fonts import font_with
from tests.pictures import png

AIDS = ("sheets", "cards", "cheat-sheet")
JOST, COURIER = (
    next((BUNDLED / "templates/fonts").glob(f"*/{name}*Regular.ttf")) for name in ("Jost", "Courier")
)


START = {
    "characters/a.yaml": "name: Ada 李\nportrait: a.png\n",
    "characters/b.yaml": "name: Bo\n",
    "characters/a.png": png("red"),
    "encounters/e.yaml": "title: Alley\n",
    "campaign.yaml": "fonts: [own.ttf]\n",
    "own.ttf": font_with("李"),
    "../templates/fonts/jost/Jost_400Regular.ttf": JOST.read_bytes(),
}
EDITS = {
    "content": ("characters/b.yaml", "name: Bo\nstrength: 3\n"),
    "new item": ("characters/c.yaml", "name: Cy\n"),
    "rules": ("rules.yaml", "test: {target: 13}\n"),
    "settings": ("campaign.yaml", "fonts: [own.ttf]\ntitle: Other\n"),
    "image": ("characters/a.png", png("blue")),
    "theme": ("../templates/themes/default.yaml", "colours: {accent: '#0000aa'}\n"),
    "theme's font": ("../templates/fonts/jost/Jost_400Regular.ttf", COURIER.read_bytes()),
    "campaign's font": ("own.ttf", font_with("李", "dagger")),
    "template": ("../templates/aids/cards.xml.j2", "<document><section><p>Mine</p></section></document>"),
    "damaged output": ("../output/cheat-sheet.pdf", "oops"),
}
OPTIONS = {"paper": ["--paper", "letter"], "seed": ["--seed", "7"], "theme option": ["--theme", "ink-saver"]}
CHANGES = [*EDITS, *OPTIONS, "deleted item", "version"]


def check(changes):
    with TemporaryDirectory() as scratch, pytest.MonkeyPatch.context() as patch:
        folder, options = Folder(Path(scratch, "campaign")), []
        for name, content in START.items():
            folder.write(name, content)
        folder.run("build", *AIDS)
        first = files_in(folder.output)
        for change in changes:
            if change in EDITS:
                folder.write(*EDITS[change])
            elif change == "deleted item":
                (folder.root / "content/encounters/e.yaml").unlink()
            elif change == "version":
                patch.setattr(generator, "__version__", "99")
            options += OPTIONS.get(change, [])
            folder.run("build", *AIDS, *options)
        for mine in folder.output.glob("*(yours*"):
            mine.unlink()
        clean = Folder(Path(scratch, "elsewhere"))
        shutil.copytree(folder.root, clean.root, ignore=shutil.ignore_patterns("output"), dirs_exist_ok=True)
        clean.run("build", *AIDS, *options)
        assert files_in(folder.output) == files_in(clean.output)
        assert (files_in(clean.output) == first) == (changes == ["damaged output"])


@pytest.mark.parametrize("change", CHANGES)
def test_after_one_change(change):
    check([change])


@settings(max_examples=6)
@given(st.lists(st.sampled_from(CHANGES), min_size=2, max_size=4, unique=True))
def test_after_any_changes(changes):
    check(changes)


def test_only_what_depends_on_an_edit_is_set_again(folder, monkeypatch):
    for name, content in START.items():
        folder.write(name, content)
    folder.run("build", *AIDS)
    untouched = (folder.output / "sheets/a.pdf").stat().st_mtime_ns
    folder.write(*EDITS["content"])
    done, do = [], dispatch.render
    monkeypatch.setattr(dispatch, "render", lambda job: done.append(job.path) or do(job))
    assert "Wrote 2 files" in folder.run("build", *AIDS).stdout
    assert done == ["sheets/b.pdf", "cheat-sheet.pdf"]
    assert (folder.output / "sheets/a.pdf").stat().st_mtime_ns == untouched


def test_a_picture_alone_makes_a_file_out_of_date(folder):
    """Use an aid with no stamp, so that its markup stays the same and only the digest can notice the picture."""
    aid = '<document><section><img src="content/map.png"/></section></document>'
    folder.write("../templates/aids/mine.xml.j2", aid)
    built = []
    for colour in ("red", "blue", "red"):
        folder.write("map.png", png(colour))
        folder.run("build", "mine")
        built.append((folder.output / "mine.pdf").read_bytes())
    assert built[0] == built[2] != built[1]
