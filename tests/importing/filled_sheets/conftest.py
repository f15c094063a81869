"""Fixtures that make fillable sheets, fill them in and import them."""

import pytest

from generator.sources.loader import load
from tests.conftest import Folder
from tests.importing.filled_sheets.viewer import fill

ADA = """\
# Played by Sam
name: Ada Quill
speciality: mystic
strength: 2
willpower: 3
wounds: 7
hero_points: 6      # after the move
experience: 12
skills:
  Fly: 3
  Climb: 2
  Flare Pistol: {dots: 1, reach: ranged, damage: 2}
  Hide: 1
spells:
  Dead Air: {dots: 3, reach: area, text: A patch of *perfect* silence., limits: Not indoors.}
signature_moves:
  Barrel Roll: {skill: Fly, dots: 1, damage: 3}
equipment: [Rope, Goggles]
ties: [Gus caught me.]
background: |
  She was **never** lost.

  - only early
secret: Her licence is forged.
"""


@pytest.fixture(scope="session")
def forms(tmp_path_factory):
    """Return a folder with ada.pdf and blank.pdf, which no test may change."""
    folder = Folder(tmp_path_factory.mktemp("forms"))
    folder.write("characters/ada.yaml", ADA)
    folder.run("build", "fillable")
    return folder.output / "fillable"


class Table:
    """A GM with Ada's file, and a player with her sheet."""

    def __init__(self, folder, forms):
        self.folder, self.forms, self.run = folder, forms, folder.run
        self.file = folder.write("characters/ada.yaml", ADA)
        self.count = 0

    def returned(self, *click, form="ada", **typed):
        self.count += 1
        return fill(self.forms / f"{form}.pdf", self.folder.root / f"back-{self.count}.pdf", click, **typed)

    def take(self, *args, status=0):
        return self.run("import", "--yes", *args, status=status).output

    def refuses(self, *args):
        before = self.files()
        output = self.take(*args, status=1)
        assert self.files() == before
        return output

    def edit(self, old, new):
        assert old in self.text
        self.file.write_text(self.text.replace(old, new), "utf-8")

    def files(self):
        return {path: path.read_bytes() for path in self.file.parent.iterdir()}

    @property
    def text(self):
        return self.file.read_text("utf-8")

    @property
    def above_history(self):
        return self.text.partition("history:")[0]

    def hero(self, id="ada"):
        return load(self.folder.root, only=["characters"]).characters[id]


@pytest.fixture
def table(folder, forms):
    return Table(folder, forms)
